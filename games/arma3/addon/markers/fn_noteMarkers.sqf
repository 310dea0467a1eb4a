// Queues a look at the markers that have changed, and at a few others in turn, in case the game raised no event.
if (hotwash_unsweptMarkers isEqualTo []) then { hotwash_unsweptMarkers = allMapMarkers };
{ _x call hotwash_fnc_touchMarker } forEach (hotwash_unsweptMarkers select [0, 5]);
hotwash_unsweptMarkers deleteRange [0, 5];

["markers", hotwash_fnc_noteMarker, values hotwash_touchedMarkers, 5] call hotwash_fnc_queueEach;
hotwash_touchedMarkers = createHashMap;
