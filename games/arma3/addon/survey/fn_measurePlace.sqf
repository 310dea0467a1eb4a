// [index, the world's Names]. These are the terrain's own, whatever locations a mission has made or renamed.
params ["_index", "_names"];
private _place = _names select _index;
if (!isClass _place) exitWith {};

private _type = ["namecitycapital", "namecity", "namevillage", "hill", "mount", "namemarine", "namelocal", "airport"]
    find toLower getText (_place >> "type");
private _name = getText (_place >> "name");
private _position = (getArray (_place >> "position")) select { _x isEqualType 0 };
if (_type < 0 || _name isEqualTo "" || count _position < 2) exitWith {};

private _kind = ["city", "town", "village", "hill", "hill", "water", "local", "local"] select _type;
["places", [[_name, _kind, (_position select 0) * 10, (_position select 1) * 10]]] call hotwash_fnc_addMeasured;
