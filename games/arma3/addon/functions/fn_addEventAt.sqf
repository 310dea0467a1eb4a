// [milliseconds, an event's keys and values from "type" on]
params ["_ms", "_event"];
if (!hotwash_open || hotwash_origin < 0 || _ms < 0) exitWith {};
hotwash_events pushBack (["frame", floor (_ms / hotwash_intervalMs) min hotwash_frame max 0, "ms", _ms] + _event);
["events." + (_event select 1), 1] call hotwash_fnc_count;
