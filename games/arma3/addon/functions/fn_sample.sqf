// Entity, or an object that is new. Adds its row and its profile to the frame, if they have changed.
private _entity = if (_this isEqualType objNull) then { _this call hotwash_fnc_entityOf } else { _this };
private _id = _entity get "id";
if (_id < 0) exitWith {};
private _object = _entity get "object";
if (isNull _object) exitWith { hotwash_removed pushBack _id };

(getPosASL _object) params ["_east", "_north", "_up"];
private _alive = alive _object;
private _row = [
    _id, round (_east * 10), round (_north * 10), round (_up * 10), round getDir _object, [0, 1] select _alive
];
private _old = _entity get "row";
// Profiles seldom change, so they take turns, unless a new owner or crew suggests that one has.
private _isDue = (_id + hotwash_frame) mod hotwash_profileTurns == 0;
if (_entity get "isUnit") then {
    if (!_alive) exitWith {};
    private _isDown = lifeState _object == "INCAPACITATED" || _object getVariable ["ACE_isUnconscious", false];
    if (_isDown) then { _row set [5, 2] };
    if (isNull objectParent _object) then { _row pushBack (_object call hotwash_fnc_stanceOf) };
} else {
    private _crew = _object call hotwash_fnc_crewOf;
    _isDue = _isDue || _crew isNotEqualTo (_old param [6, []]);
    _row pushBack _crew;
    _row append (_object call hotwash_fnc_anglesOf);
};
if (_row isNotEqualTo _old) then {
    _entity set ["row", _row];
    hotwash_rows pushBack _row;
};

// The dead lose their names, groups and owners, so they keep those that they died with.
if (!_alive) exitWith {};
if (owner _object != _entity get "owner") then {
    (_entity get "formerOwners") set [_entity get "owner", time];
    _entity set ["owner", owner _object];
    _isDue = true;
};
if (hotwash_someUnheard && { !("hitHandler" in _entity) }) then {
    // The game runs this on every machine, and players' machines lack the function.
    _entity set [
        "hitHandler", _object addMPEventHandler ["MPHit", { if (isServer) then { _this call hotwash_fnc_onHit } }]
    ];
};
// A machine that is still loading, or has crashed, is silent too. But its units do not walk.
if (hotwash_someUnheard && { !("unheard" in _entity) && _entity get "isUnit" && count _old > 0 }) then {
    private _hasWalked = isNull objectParent _object && _row select [1, 2] isNotEqualTo (_old select [1, 2]);
    if (!_hasWalked || { owner _object call hotwash_fnc_isHeard }) exitWith {};
    _entity set ["unheard", true];
    ["type", "unheard", "shooter", _id] call hotwash_fnc_addEvent;
};
if (_isDue) then {
    private _profile = _entity call hotwash_fnc_profileOf;
    if (_profile isNotEqualTo (_entity get "profile")) then {
        _entity set ["profile", _profile];
        hotwash_changes pushBack (["id", _id] + _profile);
    };
};
