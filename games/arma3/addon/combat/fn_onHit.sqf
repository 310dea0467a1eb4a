// The game's own word of a hit, which lacks the weapon and often the hit that kills. It stands in for a silent probe.
params ["_object", "_source", "", "_instigator"];
private _attacker = ([_object, _source, _instigator] call hotwash_fnc_suspects) param [0, hotwash_nobody];
private _victim = _object call hotwash_fnc_entityOf;
if (_attacker get "id" < 0 || _victim get "id" < 0) exitWith {};
if (owner (_attacker get "object") call hotwash_fnc_isHeard) exitWith {};

// One blast raises several of these, and so does a handler inherited from a corpse.
private _hit = [call hotwash_fnc_now, ""];
if (_hit isEqualTo (_victim get "hits" getOrDefault [_attacker get "id", []])) exitWith {};
_victim get "hits" set [_attacker get "id", _hit];
["type", "hit", "victim", _victim get "id", "attacker", _attacker get "id"] call hotwash_fnc_addEvent;
