params ["_object", "_killer", "_instigator"];

private _victim = _object call hotwash_fnc_entityOf;
if ((_victim get "id") < 0) exitWith {};

private _blame = [_object, _killer, _instigator] call hotwash_fnc_blame;
// Someone who bleeds out was killed by whoever put them down.
private _wasUnconscious = ((_victim get "row") param [5, 1]) == 2;
if (_blame isEqualTo [] && _wasUnconscious) then { _blame = (_victim getOrDefault ["lastHit", [0, []]]) select 1 };

(["type", "killed", "victim", _victim get "id"] + _blame) call hotwash_fnc_addEvent;
