// Notes the markers that have changed. A few others are looked at in turn, in case the game raised no event.
if (hotwash_unsweptMarkers isEqualTo []) then { hotwash_unsweptMarkers = allMapMarkers };
{ _x call hotwash_fnc_touchMarker } forEach (hotwash_unsweptMarkers select [0, 5]);
hotwash_unsweptMarkers deleteRange [0, 5];
private _names = hotwash_touchedMarkers;
hotwash_touchedMarkers = createHashMap;

{
    private _id = _x;
    private _old = hotwash_markers getOrDefault [_id, []];
    private _new = (_names get _id) call hotwash_fnc_describeMarker;
    if (_new isNotEqualTo _old) then {
        hotwash_markers set [_id, _new];
        private _event = ["type", "markerRemoved", "id", _id];
        if (_new isNotEqualTo []) then {
            _new params ["_place", "_look"];
            _event = if (_look isEqualTo (_old param [1, []])) then {
                ["type", "markerMoved", "id", _id] + _place
            } else {
                ["type", "marker", "id", _id] + _place + _look
            };
        };
        _event call hotwash_fnc_addEvent;
    };
} forEach keys _names;
