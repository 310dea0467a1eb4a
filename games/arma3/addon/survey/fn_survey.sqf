// Runs on each of the game's frames that the recording leaves free, and measures a little of what Hotwash wants.
if (!hotwash_surveying || diag_fps < 20) exitWith {};

private _started = diag_tickTime;
private _want = ["survey want", false] call hotwash_fnc_extension;
if (_want isEqualTo false) exitWith {
    hotwash_surveying = false;
    hotwash_surveyed = ["survey done", false] call hotwash_fnc_extension;
};
// Hotwash has yet to answer, or to receive some of the recording.
if (_want isEqualTo []) exitWith {};

// A stack of [function, steps in all, argument, steps done]. A step may push a job for what it has found.
if (hotwash_jobs isEqualTo []) then {
    _want call hotwash_fnc_planPiece;
    // An empty job comes last, so that the check of the fingerprint below has a step of its own.
    hotwash_jobs = [[{}, 0, 0, 0]] + hotwash_jobs;
};

// Steps are counted too, since the clock is a 32-bit float that grows coarse as the server's days go by.
private _measured = createHashMap;
for "_turn" from 1 to 12 do {
    private _last = count hotwash_jobs - 1;
    if (_last < 0 || diag_tickTime - _started > 0.0009) exitWith {};

    private _job = hotwash_jobs select _last;
    _job params ["_function", "_steps", "_argument", "_done"];
    _job set [3, _done + 1];
    if (_done + 1 >= _steps) then { hotwash_jobs deleteAt _last };
    if (_done < _steps) then { [_done, _argument] call _function };
};

// The extension joins these, so that no frame prints more than it has measured.
{ [_x, _measured get _x] call hotwash_fnc_tellSurvey } forEach keys _measured;
if (hotwash_jobs isNotEqualTo []) exitWith {};

if (call hotwash_fnc_fingerprint isEqualTo hotwash_terrain) then {
    ["piece", hotwash_piece] call hotwash_fnc_tellSurvey;
} else {
    diag_log text "[Hotwash] No survey in this mission: it has changed the terrain's heights.";
    hotwash_surveying = false;
};
