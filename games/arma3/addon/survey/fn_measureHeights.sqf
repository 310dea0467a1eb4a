// [index, lattice]. Takes up to 8 points of one row.
params ["_index", "_lattice"];
_lattice params ["_west", "_south", "_step", "_columns", "_perRow"];
private _row = floor (_index / _perRow);
private _first = (_index mod _perRow) * 8;
private _north = _south + _row * _step;

private _heights = [];
private _water = [];
for "_column" from _first to ((_first + 8) min _columns) - 1 do {
    private _point = [_west + _column * _step, _north];
    private _height = getTerrainHeightASL _point;
    _heights pushBack (_height * 10);
    // Water on ground that no wave reaches is a pond.
    if (_height > 1 && { surfaceIsWater _point }) then { _water pushBack (_row * _columns + _column) };
};

["heights", _heights] call hotwash_fnc_addMeasured;
if (_water isNotEqualTo []) then { ["water", _water] call hotwash_fnc_addMeasured };
