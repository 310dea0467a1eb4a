// For missions: "start", "pause" or "stop". A start after a stop begins a new recording.
params [["_command", "", [""]]];
if (isNil "hotwash_commands") exitWith {};
if (_command in ["start", "pause"]) exitWith { hotwash_commands pushBack _command };
if (_command isNotEqualTo "stop") exitWith {
    diag_log text format ["[Hotwash] hotwash_fnc_control takes start, pause or stop, and ignored %1.", _command];
};

hotwash_commands = [];
if (!hotwash_open || hotwash_stopAt >= 0) exitWith {};
// The probes have yet to report the last second.
hotwash_stopAt = time + 2;
"Recording has stopped." call hotwash_fnc_announce;
