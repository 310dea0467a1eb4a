// [shot, state]. Tells of the path since the last report.
params ["_shot", "_state"];
private _path = _shot get "path" apply { [time - (_x select 0)] + (_x select [1, 3]) };
_shot set ["path", []];
// Of all projectiles, only a mine is the same object on every machine.
private _mine = [objNull, _shot get "object"] select (_shot get "kind" == "mine" && _state == "resting");
[
    "flight", time, _shot get "shooter", _shot get "weapon", _shot get "id", _shot get "kind", _shot get "colour",
    _state, _path, _mine
] call hotwash_fnc_report;
