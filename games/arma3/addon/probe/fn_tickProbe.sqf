// Runs on each frame. It traces what is in the air four times a second, and reports once.
// Machines take their turns apart.
private _turn = floor (4 * (time + clientOwner * 0.37));
if (_turn == hotwash_probeTurn) exitWith {};
private _isDue = floor (_turn / 4) != floor (hotwash_probeTurn / 4);
hotwash_probeTurn = _turn;

hotwash_flights = hotwash_flights select { [_x, _isDue] call hotwash_fnc_traceFlight };
if (!_isDue) exitWith {};
// The body of a virtual Zeus is no soldier, and either may be new.
player call hotwash_fnc_watchUnit;
getAssignedCuratorLogic player call hotwash_fnc_watchZeus;
call hotwash_fnc_sendReports;
