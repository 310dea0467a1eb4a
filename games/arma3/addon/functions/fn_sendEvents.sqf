// A shot waits until its projectile has landed, but a mine or a smoke grenade is not waited for.
hotwash_shotsInFlight = hotwash_shotsInFlight select {
    _x params ["_projectile", "_shot", "_firedAt"];
    private _flying = !isNull _projectile && time < _firedAt + 60;
    if (!_flying) then { hotwash_events pushBack _shot };
    _flying
};

if (hotwash_events isNotEqualTo []) then {
    ["events", ["events", hotwash_events]] call hotwash_fnc_send;
    hotwash_events = [];
};
