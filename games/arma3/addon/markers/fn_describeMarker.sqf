// A marker's properties -> [its place, its look], each as keys and values
params ["_gameShape", "_type", "_text", "_colour", "_brush", "_alpha", "_direction", "_size", "_position", "_path"];

private _onGround = {
    params ["_east", "_north"];
    [_east, _north, getTerrainHeightASL [_east, _north] max 0] call hotwash_fnc_centimetres
};

// The feed has no polygons, so the ellipse around one stands in.
private _kind = ["ICON", "RECTANGLE", "POLYLINE"] find _gameShape;
private _shape = ["ellipse", "icon", "rectangle", "line"] select (_kind + 1);
private _look = [
    "shape", _shape, "text", _text, "colour", [_colour, _type] call hotwash_fnc_markerColour,
    "alpha", round (_alpha * 100)
];

if (_shape == "line") then {
    private _points = [];
    for "_i" from 0 to count _path - 2 step 2 do { _points pushBack ((_path select [_i, 2]) call _onGround) };
    _look append ["points", _points];
} else {
    (_size call hotwash_fnc_centimetres) params ["_width", "_height"];
    _look append ["width", _width, "height", _height];
    _look append (if (_shape == "icon") then { ["icon", _type] } else { ["brush", toLower _brush] });
};

[["position", _position call _onGround, "bearing", (round _direction mod 360 + 360) mod 360], _look]
