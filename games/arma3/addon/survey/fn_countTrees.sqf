// [index, cells]. Counts in one of the squares that make up a cell.
params ["_index", "_cells"];
_cells params ["_west", "_south", "_step", "_columns", "_parts"];
private _squares = _parts * _parts;
private _cell = floor (_index / _squares);
private _square = _index mod _squares;
private _side = _step / _parts;
private _centre = [
    _west + (_cell mod _columns) * _step + (_square mod _parts + 0.5) * _side,
    _south + floor (_cell / _columns) * _step + (floor (_square / _parts) + 0.5) * _side
];

private _near = nearestTerrainObjects [_centre, ["TREE", "SMALL TREE"], _side * 0.71, false, true];
if (_square == 0) then { hotwash_trees = 0 };
hotwash_trees = hotwash_trees + count (_near inAreaArray [_centre, _side / 2, _side / 2, 0, true]);
if (_square == _squares - 1) then { ["trees", [hotwash_trees]] call hotwash_fnc_addMeasured };
