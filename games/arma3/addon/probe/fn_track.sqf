// [the shooter's netId, weapon, projectile, the id that it already has or ""]. Follows a shot to its end.
params ["_shooter", "_weapon", "_projectile", "_id"];
(_projectile call hotwash_fnc_ammunitionOf) params ["_kind", "_colour"];
if (_kind isEqualTo "") exitWith {};

private _origin = getPosASL _projectile;
private _shot = createHashMapFromArray [
    ["shooter", _shooter], ["weapon", _weapon], ["kind", _kind], ["firedAt", time], ["origin", _origin],
    ["victims", []], ["parts", 0]
];
[_shot, _projectile] call hotwash_fnc_follow;
if (_kind == "bullet") exitWith {};

hotwash_lastFlight = hotwash_lastFlight + 1;
_shot set ["id", [_id, format ["%1.%2", floor time, hotwash_lastFlight]] select (_id isEqualTo "")];
_shot set ["colour", _colour];
_shot set ["path", [[time] + _origin]];
if (_kind == "mine") then { [_shot, "resting"] call hotwash_fnc_reportFlight } else { hotwash_flights pushBack _shot };
