// [index, buildings]
params ["_index", "_buildings"];
private _building = _buildings select _index;
if (isNull _building) exitWith {};

// The visible model's box is the tightest, but a dedicated server may not have it.
private _box = 0 boundingBoxReal _building;
if ((_box select 0) isEqualTo (_box select 1)) then { _box = boundingBoxReal _building };
_box params ["_least", "_most"];
(_most vectorDiff _least) params ["_width", "_length"];
if (_width min _length < 2) exitWith {};

(_building modelToWorldWorld ((_least vectorAdd _most) vectorMultiply 0.5)) params ["_east", "_north"];
private _top = (_building modelToWorldWorld [0, 0, _most select 2]) select 2;
private _height = (_top - getTerrainHeightASL [_east, _north]) max 0;
private _row = [_east * 10, _north * 10, _width * 10, _length * 10, round getDir _building mod 360, _height * 10];
["buildings", [_row]] call hotwash_fnc_addMeasured;
