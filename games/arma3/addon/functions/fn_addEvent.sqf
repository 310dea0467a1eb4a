// An event's keys and values, from "type" on. It is sent with the next frame.
[call hotwash_fnc_now, _this] call hotwash_fnc_addEventAt;
