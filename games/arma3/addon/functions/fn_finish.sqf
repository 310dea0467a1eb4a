// The game may report the end twice. A mission that was called off in the briefing leaves nothing.
if (!hotwash_open) exitWith {};

if (hotwash_origin >= 0) then {
    { hotwash_events pushBack (_x select 1) } forEach hotwash_shotsInFlight;
    hotwash_shotsInFlight = [];
    call hotwash_fnc_declare;
    call hotwash_fnc_noteMarkers;
    call hotwash_fnc_sendEvents;
    ["end", ["endReason", "missionEnd"]] call hotwash_fnc_send;
};
hotwash_open = false;
