// Owner id of a machine that has left. Its mines pass to the server, and its smoke can no longer be watched.
if (_this <= 2 || !(_this in hotwash_machines)) exitWith {};
private _leaver = _this;
(hotwash_machines deleteAt _leaver) set ["gone", true];
[hotwash_inbox, 0] call hotwash_fnc_work;
{
    (hotwash_resting get _x) params ["_machine", "_ending", "_owner", "_weapon", "_mine"];
    if (_machine == _leaver) then {
        hotwash_resting deleteAt _x;
        if (!isNull _mine) exitWith { [_owner, _weapon, _mine, _x] call hotwash_fnc_track };
        hotwash_states deleteAt ("projectile " + _x);
        _ending call hotwash_fnc_addEvent;
    };
} forEach keys hotwash_resting;
