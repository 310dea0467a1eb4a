params ["_object", "_source", "", "_instigator"];
if (!hotwash_open) exitWith {};

private _victim = _object call hotwash_fnc_entityOf;
private _blame = [_object, _source, _instigator] call hotwash_fnc_blame;
// One blast raises several of these, and so does a handler inherited from a corpse.
if (_blame isEqualTo [] || [time, _blame] isEqualTo (_victim getOrDefault ["lastHit", []])) exitWith {};

_victim set ["lastHit", [time, _blame]];
(["type", "hit", "victim", _victim get "id"] + _blame) call hotwash_fnc_addEvent;
