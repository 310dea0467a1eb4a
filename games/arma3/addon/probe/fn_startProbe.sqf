// [how the names of this player's markers begin, whether to report chat]
// The probe runs on every machine. It may use only the functions in this folder, since clients get no others.
if (!isNil "hotwash_reports") exitWith {};
hotwash_ownMarkers = _this select 0;
hotwash_reports = [];
hotwash_reportsDropped = 0;
hotwash_reportedAt = time;
hotwash_probeTurn = -1;
hotwash_ammunition = createHashMap;
hotwash_flights = [];
hotwash_lastFlight = 0;
hotwash_markersToReport = [];

// Every soldier gets a handler and each shot is judged when it is fired, so a change of owner needs no care.
{ _x call hotwash_fnc_watchUnit } forEach (allUnits + [player]);
{ { _x call hotwash_fnc_watchUnit } forEach crew _x } forEach allUnitsUAV;
addMissionEventHandler ["EntityCreated", {
    params ["_entity"];
    if (_entity isKindOf "CAManBase") then { _entity call hotwash_fnc_watchUnit };
}];

// The server reads its own markers, and those of the briefing are older than the probe.
if (!isServer) then {
    { [_x] call hotwash_fnc_onOwnMarker } forEach allMapMarkers;
    { addMissionEventHandler [_x, { _this call hotwash_fnc_onOwnMarker }] } forEach ["MarkerCreated", "MarkerUpdated"];
    addMissionEventHandler ["MarkerDeleted", {
        params ["_marker"];
        if (_marker select [0, 15] == "_USER_DEFINED #") then { hotwash_markersToReport pushBackUnique _marker };
    }];
};

if (_this select 1) then {
    addMissionEventHandler ["HandleChatMessage", {
        params ["_channel", "", "", "_text", "_person", "", "", "", "", "_sentenceType"];
        // Channel 16 holds the system's messages, and sentence type 1 a soldier's automatic call-outs.
        if (_person isEqualTo player && !isNull _person && !(_channel in [0, 16]) && _sentenceType == 0) then {
            ["chat", time, "", _channel, [_text]] call hotwash_fnc_report;
        };
        nil
    }];
};

// ACE makes its grenades and mines by script, so the game reports no shot. It tells every machine.
if (isNil "CBA_fnc_addEventHandler") exitWith {};
["ace_advanced_throwing_throwFiredXEH", {
    if (local (_this select 0)) then { _this call hotwash_fnc_onFired };
}] call CBA_fnc_addEventHandler;
["ace_explosives_place", {
    params ["_mine", "", "", ["_unit", objNull]];
    if (local _unit) then {
        [
            _unit, "Put", "", "", "", getText (configFile >> "CfgAmmo" >> typeOf _mine >> "defaultMagazine"), _mine
        ] call hotwash_fnc_onFired;
    };
}] call CBA_fnc_addEventHandler;
["ace_treatmentSucceded", {
    params ["_medic", "_patient", "", "_action", "", ["_item", ""]];
    [
        "treatment", time, netId _medic, netId _patient, _action, ["", _item] select (_item isEqualType "")
    ] call hotwash_fnc_report;
}] call CBA_fnc_addEventHandler;
