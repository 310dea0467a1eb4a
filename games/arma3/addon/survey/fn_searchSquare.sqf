// [index, squares]. Finds the buildings and the pieces of road in one, and leaves each to a step of its own.
params ["_index", "_squares"];
_squares params ["_west", "_south", "_width", "_depth", "_across"];
private _centre = [_west + (_index mod _across + 0.5) * _width, _south + (floor (_index / _across) + 0.5) * _depth];
private _radius = (_width max _depth) * 0.71;
private _area = [_centre, _width / 2, _depth / 2, 0, true];

// The terrain's own, so that neither what a mission builds nor the ruins that it leaves are among them.
private _types = [
    "BUILDING", "HOUSE", "CHURCH", "CHAPEL", "HOSPITAL", "FUELSTATION", "BUNKER", "FORTRESS", "RUIN", "LIGHTHOUSE",
    "VIEW-TOWER", "WATERTOWER"
];
private _buildings = (nearestTerrainObjects [_centre, _types, _radius, false, true]) inAreaArray _area;
if (_buildings isNotEqualTo []) then { hotwash_jobs pushBack [hotwash_fnc_measureBuilding, count _buildings, _buildings, 0] };

// The margin is for slopes and bridges, in case this search is in three dimensions.
private _roads = (_centre nearRoads (_radius + 20)) inAreaArray _area;
if (_roads isNotEqualTo []) then { hotwash_jobs pushBack [hotwash_fnc_measureRoad, count _roads, _roads, 0] };
