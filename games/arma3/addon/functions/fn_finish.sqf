// Reason. Ends the recording. One that never began leaves nothing.
if (!hotwash_open) exitWith {};
if (hotwash_origin >= 0) then {
    call hotwash_fnc_sendReports;
    { [_x, 0] call hotwash_fnc_work } forEach [hotwash_chores, hotwash_inbox];
    call hotwash_fnc_noteMarkers;
    [hotwash_chores, 0] call hotwash_fnc_work;
    0 call hotwash_fnc_noteDeaths;
    call hotwash_fnc_sendEvents;
    call hotwash_fnc_sendDiagnostics;
    ["end", ["endReason", _this]] call hotwash_fnc_send;
};
hotwash_open = false;
hotwash_stopAt = -1;
