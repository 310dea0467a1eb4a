// A probe's batch: [its owner id, its clock, how many reports it had to drop, reports]. Any client can call this.
if (isNil "hotwash_machines") exitWith {};
private _refuse = { ["reports.refused", 1] call hotwash_fnc_count };
if !(_this isEqualTypeArray [0, 0, 0, []] && { _this select [0, 3] call hotwash_fnc_areNumbers }) exitWith _refuse;
params ["_claimed", "_sentAt", "_dropped", "_reports"];
if !(_claimed in hotwash_machines && (_reports isEqualTo [] || _reports isEqualTypeAll [])) exitWith _refuse;

// The game names the caller, except a headless client or the server itself.
private _machine = hotwash_machines get _claimed;
if !(remoteExecutedOwner == _claimed || (remoteExecutedOwner == 0 && _machine get "isHeadless")) exitWith _refuse;

if !(_machine get "answered") then {
    if (!hotwash_withProbe) exitWith {};
    _machine set ["answered", true];
    ["probes.answered", 1] call hotwash_fnc_count;
    if (_machine get "greetings" > 3) then { ["probes.silent", -1] call hotwash_fnc_count };
    hotwash_inbox pushBack ["probes", hotwash_fnc_sendProbe, _machine];
};
if !(_machine get "answered") exitWith _refuse;

// A probe sends at most 250 a second. The rest of the allowance is for batches that a bad line has held back.
private _allowance = ((_machine get "allowance") + 300 * (time - (_machine get "heardAt"))) min 1000;
private _taken = count _reports min floor _allowance;
_machine set ["allowance", _allowance - _taken];
_machine set ["heardAt", time];
["reports.dropped", (round _dropped max 0) + count _reports - _taken] call hotwash_fnc_count;

private _now = call hotwash_fnc_now;
for "_first" from 0 to _taken - 1 step 10 do {
    private _some = _reports select [_first, 10 min (_taken - _first)];
    hotwash_inbox pushBack ["reports", hotwash_fnc_takeReports, [_machine, _now, _sentAt, _some]];
};
