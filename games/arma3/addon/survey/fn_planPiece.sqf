// What Hotwash wants. Sets the piece's own members, and pushes the jobs that measure its lists.
params ["_number", "_layer", "_west", "_south", "_step", "_columns", "_rows"];
hotwash_piece = ["number", _number];

if (_layer == 0) exitWith {
    private _world = configFile >> "CfgWorlds" >> worldName;
    hotwash_piece append ["seaLevel", 0];

    // The game measures offsetY down from the top edge, so a positive step counts southward.
    private _grid = _world >> "Grid";
    private _stepY = getNumber (_grid >> "Zoom1" >> "stepY");
    if (_stepY != 0) then {
        private _east = getNumber (_grid >> "offsetX");
        private _north = worldSize - getNumber (_grid >> "offsetY");
        hotwash_piece append ["grid", [_east * 10, _north * 10, [0, 1] select (_stepY > 0)]];
    };
    hotwash_jobs pushBack [hotwash_fnc_measurePlace, count (_world >> "Names"), _world >> "Names", 0];
};

if (_layer == 1) exitWith {
    private _perRow = ceil (_columns / 8);
    hotwash_jobs pushBack [hotwash_fnc_measureHeights, _perRow * _rows, [_west, _south, _step, _columns, _perRow], 0];
};

// However large the cells, no query covers more than a square of 50 m for trees, or of 80 m for the rest.
private _parts = ceil (_step / 50);
hotwash_jobs pushBack [hotwash_fnc_countTrees, _columns * _rows * _parts * _parts, [_west, _south, _step, _columns, _parts], 0];

private _across = ceil (_columns * _step / 80);
private _along = ceil (_rows * _step / 80);
private _squares = [_west, _south, _columns * _step / _across, _rows * _step / _along, _across];
hotwash_jobs pushBack [hotwash_fnc_searchSquare, _across * _along, _squares, 0];
