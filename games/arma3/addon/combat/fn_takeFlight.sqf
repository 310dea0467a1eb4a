// A probe's report of something thrown, launched or placed. A point is [seconds before, east, north, up].
// -> whether it is sound
params ["_machine", "_ms", "_owner", "_weapon", "_number", "_kind", "_colour", "_state", "_points", "_mine"];
if !(_state in ["flying", "resting", "exploded", "gone"] && count _points <= 32 && _points isEqualTypeAll [] && {
    _points findIf { count _x != 4 || { !(_x call hotwash_fnc_areNumbers) } } < 0
}) exitWith { false };

private _before = 600000;
private _path = _points apply {
    _before = round ((_x select 0) * 1000) min _before max 0;
    [_before] + (_x select [1, 3] call hotwash_fnc_centimetres)
};
private _id = (_machine get "idPrefix") + _number;
private _head = [
    "type", "projectile", "id", _id, "kind", _kind, "owner", _owner get "id", "weapon", _weapon, "colour", _colour
];
private _event = _head + ["state", _state, "path", _path];

if (_state isEqualTo "resting") exitWith {
    if (count hotwash_resting >= 5000) exitWith { false };
    private _place = ["path", [[0] + (_path select (count _path - 1) select [1, 3])]];
    hotwash_resting set [
        _id, [_machine get "id", _head + ["state", "gone"] + _place, _owner get "key", _weapon, _mine]
    ];
    ["projectile " + _id, _head + ["state", _state] + _place, _event, _ms] call hotwash_fnc_setState;
    true
};
hotwash_resting deleteAt _id;
hotwash_states deleteAt ("projectile " + _id);
[_ms, _event] call hotwash_fnc_addEventAt;
true
