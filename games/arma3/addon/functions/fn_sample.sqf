// Milliseconds. Sends the frame: the rows and profiles that have changed, and who is gone.
private _ms = _this;

{ _x call hotwash_fnc_entityOf } forEach (allUnits + vehicles);
call hotwash_fnc_declare;

// However short the interval, a profile is read about once a second, and not all in one frame.
private _turns = ceil (1000 / hotwash_intervalMs);
private _turn = hotwash_frame mod _turns;
private _rows = [];
private _changes = [];

hotwash_entities = hotwash_entities select {
    private _present = !isNull (_x get "object");
    if (!_present) then { hotwash_removed pushBack (_x get "id") };
    _present
};

{
    private _entity = _x;
    private _object = _entity get "object";
    private _id = _entity get "id";
    private _life = [0, 1] select alive _object;
    private _crew = [];
    if (_entity get "isUnit") then {
        if (_life == 1 && { lifeState _object == "INCAPACITATED" || _object getVariable ["ACE_isUnconscious", false] }) then {
            _life = 2;
        };
    } else {
        _crew = _object call hotwash_fnc_crewOf;
    };

    (getPosASL _object) params ["_east", "_north", "_up"];
    private _row = [_id, round (_east * 10), round (_north * 10), round (_up * 10), round getDir _object, _life, _crew];
    if (_row isNotEqualTo (_entity get "row")) then {
        _entity set ["row", _row];
        _rows pushBack _row;
    };

    // The dead lose their names and groups, so they keep the profile that they died with.
    if (_life > 0 && _id mod _turns == _turn) then {
        private _profile = _entity call hotwash_fnc_profileOf;
        if (_profile isNotEqualTo (_entity get "profile")) then {
            _entity set ["profile", _profile];
            _changes pushBack (["id", _id] + _profile);
        };
    };
} forEach hotwash_entities;

["frames", [
    "frameNum", hotwash_frame,
    "ms", _ms,
    "scale", 10,
    "rows", _rows,
    "changes", _changes,
    "removed", hotwash_removed
]] call hotwash_fnc_send;
hotwash_removed = [];
