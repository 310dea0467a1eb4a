// Marker name. Tells of whatever has changed.
private _id = toLower _this;
private _properties = _this call hotwash_fnc_readMarker;
if (_properties isEqualTo []) then { _properties = (hotwash_playersMarkers getOrDefault [_id, [0, []]]) select 1 };

private _old = hotwash_markers getOrDefault [_id, []];
private _new = if (_properties isEqualTo []) then { [] } else { _properties call hotwash_fnc_describeMarker };
if (_new isEqualTo _old) exitWith {};
hotwash_markers set [_id, _new];
if (_new isEqualTo []) exitWith { ["type", "markerRemoved", "id", _id] call hotwash_fnc_addEvent };

_new params ["_place", "_look"];
if (_look isEqualTo (_old param [1, []])) exitWith {
    (["type", "markerMoved", "id", _id] + _place) call hotwash_fnc_addEvent
};
(hotwash_markerAuthors getOrDefault [_id, ["", ""]]) params ["_author", "_faction"];
private _audience = if (_author isEqualTo "") then {
    []
} else {
    ["author", (_author call hotwash_fnc_entityWith) get "id", "faction", _faction]
};
(["type", "marker", "id", _id] + _place + _look + _audience) call hotwash_fnc_addEvent;
