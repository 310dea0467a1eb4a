// The last job did not run to its end. A part that reads what missions can shape is given up after five such errors.
private _part = hotwash_runningPart;
hotwash_runningPart = "";
["errors." + _part, 1] call hotwash_fnc_count;
if (_part in ["sectors", "tasks", "tickets"] && hotwash_counts get ("errors." + _part) >= 5) then {
    hotwash_switchedOff pushBack _part;
    diag_log text format ["[Hotwash] After five errors, %1 are no longer recorded in this mission.", _part];
};
