// Runs on each of the game's frames, and does a share of the work that waits.
if (hotwash_over || time <= 0) exitWith {};
private _started = diag_tickTime;
if (hotwash_runningPart isNotEqualTo "") then { call hotwash_fnc_noteFailure };

if (hotwash_origin >= 0) then { call hotwash_fnc_tickProbe };
if (hotwash_chores isEqualTo []) then { call hotwash_fnc_plan };
if (hotwash_chores isEqualTo [] && hotwash_inbox isEqualTo []) then {
    if (hotwash_open) then { call hotwash_fnc_survey };
} else {
    // The share is such that most is done within a quarter of a second, or of the interval.
    private _frames = diag_fps * (hotwash_intervalMs min 1000) / 4000;
    { [_x, _frames] call hotwash_fnc_work } forEach [hotwash_chores, hotwash_inbox];
};

private _spent = diag_tickTime - _started;
hotwash_ticks = hotwash_ticks + 1;
hotwash_secondsSpent = hotwash_secondsSpent + _spent;
hotwash_worstTick = hotwash_worstTick max _spent;
