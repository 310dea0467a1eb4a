// A player's unit. Gives its machine the notice, and asks whether it may answer. Only then does it get the probe.
private _unit = _this;
private _id = owner _unit;
if (_id < 2) exitWith {};
if !(_id in hotwash_machines) then {
    private _isHeadless = _unit isKindOf "HeadlessClient_F" || getPlayerUID _unit select [0, 2] == "HC";
    private _new = [_id, _isHeadless] call hotwash_fnc_addMachine;
    _new set ["markerPrefix", format ["_USER_DEFINED #%1/", getPlayerID _unit]];
};
private _machine = hotwash_machines get _id;
_machine set ["unit", _unit];
_machine set ["uid", getPlayerUID _unit];
if (!isNull group _unit) then { _machine set ["side", str side group _unit] };

if (!(_machine get "told") && !hotwash_paused && hotwash_stopAt < 0) then {
    _machine set ["told", true];
    if (!hotwash_withNotice) exitWith {};
    private _withChat = ["", ", with its text chat"] select hotwash_withChat;
    [_id, "This mission is being recorded" + _withChat + "."] call hotwash_fnc_tell;
};

if (!hotwash_withProbe || { _id call hotwash_fnc_isHeard }) exitWith {};
// A machine that has fallen silent may have loaded the mission anew, and lost its probe.
if (_machine get "answered") then {
    _machine set ["answered", false];
    _machine set ["greetings", 0];
    ["probes.answered", -1] call hotwash_fnc_count;
    hotwash_someUnheard = true;
};
// The game logs each answer that CfgRemoteExec blocks, so there are only three tries.
private _greetings = _machine get "greetings";
if (_greetings > 3 || time < (_machine get "greetedAt") + 10) exitWith {};
_machine set ["greetings", _greetings + 1];
_machine set ["greetedAt", time];
if (_greetings < 3) exitWith {
    [[], { [clientOwner, time, 0, []] remoteExecCall ["hotwash_fnc_receive", 2] }] remoteExecCall ["call", _id];
};

if (hotwash_counts get "probes.silent" == 0) then {
    diag_log text ("[Hotwash] A machine does not answer, so its shots and markers are not recorded. If the mission "
        + "has a CfgRemoteExec, add this to its Functions: class hotwash_fnc_receive { allowedTargets = 2; };");
};
["probes.silent", 1] call hotwash_fnc_count;
hotwash_someUnheard = true;
