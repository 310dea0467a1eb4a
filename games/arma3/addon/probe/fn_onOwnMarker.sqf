// [marker name]. Each machine reports only what its own player drew. The server sees the global channel itself.
params ["_marker"];
if (_marker select [0, count hotwash_ownMarkers] == hotwash_ownMarkers && { markerChannel _marker != 0 }) then {
    hotwash_markersToReport pushBackUnique _marker;
};
