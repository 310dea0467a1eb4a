// [owner id, netId] -> the entity, if that machine may speak for it, and otherwise nobody
params ["_owner", "_key"];
private _entity = _key call hotwash_fnc_entityWith;
// A mine outlasts the body that placed it, and a shell may be in the air when its gunner changes hands.
if (_entity get "id" < 0 || { _owner in [2, _entity get "owner", owner (_entity get "object")] }) exitWith { _entity };
[hotwash_nobody, _entity] select (time < (_entity get "formerOwners" getOrDefault [_owner, -120]) + 120)
