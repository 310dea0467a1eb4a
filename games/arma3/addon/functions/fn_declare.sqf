// Tells Hotwash of the entities met since the last frame.
if (hotwash_arrivals isEqualTo []) exitWith {};

private _declarations = hotwash_arrivals apply {
    ["id", _x get "id", "startFrameNum", hotwash_frame] + (_x get "profile")
};
["entities", ["entities", _declarations]] call hotwash_fnc_send;
hotwash_arrivals = [];
