// An event's keys and values, from "type" on. It is sent with the next frame.
if (hotwash_open) then {
    hotwash_events pushBack (["frame", hotwash_frame max 0, "ms", call hotwash_fnc_now] + _this);
};
