// Athena's commands: ["put", "start" or "stop", "recording", "1", ""] call ATH_fnc_relay
if (isNil "hotwash_commands") exitWith {};

private _words = [];
if (_this isEqualType []) then { _words = (_this select [0, 3]) apply { toLower format ["%1", _x] } };
if (_words in [["put", "start", "recording"], ["put", "stop", "recording"]]) then {
    (["start", "pause"] select (_words select 1 == "stop")) call hotwash_fnc_control;
} else {
    diag_log text format ["[Hotwash] ATH_fnc_relay only starts and stops the recording, and ignored %1.", _this];
};
