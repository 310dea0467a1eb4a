// [a marker's colour, its type] -> "#RRGGBB"
params ["_name", "_type"];
private _parts = getArray (configFile >> "CfgMarkerColors" >> _name >> "color");
if (_name == "Default") then { _parts = getArray (configFile >> "CfgMarkers" >> _type >> "color") };
if (_name select [0, 1] == "#") then { _parts = _name splitString "#(, )" };
_parts call hotwash_fnc_hexColour
