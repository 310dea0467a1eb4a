// Begins and ends recordings, and queues the work of a frame when one is due.
if (time >= hotwash_diagnosticsDue) then {
    hotwash_diagnosticsDue = time + 60;
    call hotwash_fnc_sendDiagnostics;
};
if (hotwash_stopAt >= 0 && time >= hotwash_stopAt) then { "stopped" call hotwash_fnc_finish };
if (!hotwash_open && "start" in hotwash_commands) then { call hotwash_fnc_open };
if (!hotwash_open) exitWith { hotwash_commands = [] };
if (hotwash_origin < 0) then {
    private _people = allPlayers select { getPlayerUID _x call hotwash_fnc_isPerson };
    if ("start" in hotwash_commands || count _people >= hotwash_leastPlayers) then { call hotwash_fnc_begin };
};

// Frames follow the clock, so a server that stalls skips some and stays in time.
private _ms = call hotwash_fnc_now;
private _frame = floor (_ms / hotwash_intervalMs);
if (hotwash_origin < 0 || _frame <= hotwash_frame) exitWith {};
hotwash_frame = _frame;

// Sampling goes on in a pause, so that Hotwash knows the field when it ends.
// A start after a stop is for the next recording.
if (hotwash_stopAt < 0) then {
    {
        private _pauses = _x == "pause";
        if (_pauses && !hotwash_paused) then { "Recording is paused." call hotwash_fnc_announce };
        hotwash_paused = _pauses;
        ["control", ["action", ["start", "stop"] select _pauses, "frameNum", _frame]] call hotwash_fnc_send;
    } forEach hotwash_commands;
    hotwash_commands = [];
};
if (hotwash_mustResend) then { call hotwash_fnc_resend };

hotwash_rows = [];
hotwash_changes = [];
private _unmet = (allUnits + vehicles) select { !(netId _x in hotwash_met) };
["sampling", hotwash_fnc_sample, hotwash_entities + _unmet, 16] call hotwash_fnc_queueEach;
hotwash_chores pushBack ["sampling", hotwash_fnc_sendFrame, _ms];
if (_ms >= hotwash_greetingDue) then {
    hotwash_greetingDue = _ms + 1000;
    ["probes", hotwash_fnc_greet, allPlayers, 20] call hotwash_fnc_queueEach;
};
call hotwash_fnc_noteMarkers;
_ms call hotwash_fnc_noteMission;
hotwash_chores pushBack ["events", {
    2000 call hotwash_fnc_noteDeaths;
    call hotwash_fnc_sendEvents;
}, []];
