params ["_action", "_object"];
if (isNull _object) exitWith {};
[
    "zeus", time, netId _object, _action, getText (configOf _object >> "displayName"), getPosASL _object
] call hotwash_fnc_report;
