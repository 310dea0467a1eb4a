// Messages were lost, so this frame tells everything anew: what is there, and what is not.
hotwash_mustResend = false;

hotwash_arrivals = hotwash_entities + [];
private _present = createHashMap;
{
    _x set ["row", []];
    _present set [_x get "id", true];
} forEach hotwash_arrivals;
for "_id" from 1 to hotwash_lastId do {
    if !(_id in _present) then { hotwash_removed pushBack _id };
};

{ _x call hotwash_fnc_addEvent } forEach values hotwash_states;
{ hotwash_markers set [_x, ["unknown"]] } forEach keys hotwash_markers;
{ _x call hotwash_fnc_touchMarker } forEach ((keys hotwash_markers) + allMapMarkers);
