// [index, pieces of road]
params ["_index", "_roads"];
private _road = _roads select _index;
if (isNull _road) exitWith {};

// Any other type, such as HIDE, is a path for the AI that the game's own map leaves out too.
(getRoadInfo _road) params ["_type", "_width", "", "", "", "", "_from", "_to"];
private _rank = ["trail", "track", "road", "main road"] find toLower _type;
if (_rank < 0) exitWith {};

// A bridge has no width.
if (_width <= 0) then { _width = [2, 5, 7, 10] select _rank };
private _row = [_width, _from select 0, _from select 1, _to select 0, _to select 1];
["roads", [_row apply { _x * 10 }]] call hotwash_fnc_addMeasured;
