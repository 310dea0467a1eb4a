// Marker name. It is read with the next frame, since a script sets a marker up in many steps.
// Its id has no letter case, but the game may fold fewer letters than toLower does, so it is asked by the name it gave.
private _id = toLower _this;
if (hotwash_excludedMarkers findIf { _id select [0, count _x] isEqualTo _x } < 0) then {
    hotwash_touchedMarkers set [_id, _this];
};
