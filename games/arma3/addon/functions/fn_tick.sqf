// Runs on each of the game's frames, and takes one of the recording's when that is due.
if (!hotwash_open || time <= 0) exitWith {};
if (hotwash_origin < 0) then { call hotwash_fnc_begin };

// Frames follow the clock, so a server that stalls skips some and stays in time.
private _ms = call hotwash_fnc_now;
private _frame = floor (_ms / hotwash_intervalMs);
if (_frame <= hotwash_frame) exitWith { call hotwash_fnc_survey };
hotwash_frame = _frame;

{ ["control", ["action", _x, "frameNum", _frame]] call hotwash_fnc_send } forEach hotwash_commands;
hotwash_commands = [];

if (hotwash_mustResend) then { call hotwash_fnc_resend };
_ms call hotwash_fnc_sample;
call hotwash_fnc_noteMarkers;
_ms call hotwash_fnc_noteStatus;
call hotwash_fnc_sendEvents;
