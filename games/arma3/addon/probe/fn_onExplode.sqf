// Of a cluster, only the first blast is told.
params ["_projectile", "_position"];
private _shot = _projectile getVariable "hotwash_shot";
if ("exploded" in _shot) exitWith {};
_shot set ["exploded", true];
_shot set ["end", _position];
[
    "blast", time, _shot get "shooter", _shot get "weapon", _position,
    (_projectile call hotwash_fnc_ammunitionOf) select 2
] call hotwash_fnc_report;
