// Marker name -> [its place, its look], each as keys and values, or [] if there is no such marker.
private _marker = _this;
if (markerColor _marker isEqualTo "") exitWith { [] };

private _onGround = {
    params ["_east", "_north"];
    [_east, _north, getTerrainHeightASL [_east, _north] max 0] apply { round (_x * 100) }
};

// The feed has no polygons, so the ellipse around one stands in.
private _kind = ["ICON", "RECTANGLE", "POLYLINE"] find markerShape _marker;
private _shape = ["ellipse", "icon", "rectangle", "line"] select (_kind + 1);
private _look = [
    "shape", _shape,
    "text", markerText _marker,
    "colour", _marker call hotwash_fnc_markerColour,
    "alpha", round (markerAlpha _marker * 100)
] + (hotwash_markerAuthors getOrDefault [toLower _marker, []]);

if (_shape == "line") then {
    private _path = markerPolyline _marker;
    private _points = [];
    for "_i" from 0 to count _path - 2 step 2 do { _points pushBack ((_path select [_i, 2]) call _onGround) };
    _look append ["points", _points];
} else {
    (markerSize _marker) params ["_width", "_height"];
    _look append ["width", round (_width * 100), "height", round (_height * 100)];
    _look append (if (_shape == "icon") then { ["icon", markerType _marker] } else { ["brush", toLower markerBrush _marker] });
};

private _bearing = (round markerDir _marker mod 360 + 360) mod 360;
[["position", (markerPos _marker) call _onGround, "bearing", _bearing], _look]
