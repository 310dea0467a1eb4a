// -> the terrain's bounds and a few of its heights, by which Hotwash tells it from others
// A corner of the land grid is a point of the height map itself, whatever setTerrainGrid makes of the ground between.
private _grid = getTerrainInfo select 0;
private _size = worldSize;
private _lines = [0.1, 0.3, 0.5, 0.7, 0.9] apply { _grid * round (_x * _size / _grid) };

private _probes = [];
{
    private _north = _x;
    _probes append (_lines apply { round getTerrainHeight [_x, _north] });
} forEach _lines;
["bounds", [0, 0, round _size, round _size], "probes", _probes]
