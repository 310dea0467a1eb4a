addMissionEventHandler ["EachFrame", { call hotwash_fnc_tick }];
addMissionEventHandler ["EntityKilled", { _this call hotwash_fnc_onKilled }];

addMissionEventHandler ["PlayerConnected", {
    [true, _this select 1, _this select 2] call hotwash_fnc_onConnection;
}];
addMissionEventHandler ["PlayerDisconnected", {
    [false, _this select 1, _this select 2] call hotwash_fnc_onConnection;
    (_this select 4) call hotwash_fnc_forgetMachine;
}];
addMissionEventHandler ["HandleDisconnect", {
    private _entity = hotwash_met getOrDefault [netId (_this select 0), hotwash_nobody];
    if (_entity get "id" >= 0) then { _entity set ["leftAt", time] };
    // True would keep the unit alive as AI.
    false
}];

// The server hears only the global channel. The probes report the others.
addMissionEventHandler ["HandleChatMessage", {
    params ["_channel", "_owner", "", "_text", "_speaker"];
    if (_channel == 0) then { hotwash_inbox pushBack ["chat", hotwash_fnc_onGlobalChat, [_owner, _text, _speaker]] };
    // Anything else would change the message.
    nil
}];

addMissionEventHandler ["MarkerCreated", {
    params ["_marker", "_channel", "_owner"];
    hotwash_markerAuthors set [
        toLower _marker, [netId _owner, ["", str side group _owner] select (_channel > 0 && !isNull _owner)]
    ];
    _marker call hotwash_fnc_touchMarker;
}];
addMissionEventHandler ["MarkerUpdated", { (_this select 0) call hotwash_fnc_touchMarker }];
addMissionEventHandler ["MarkerDeleted", { (_this select 0) call hotwash_fnc_touchMarker }];

addMissionEventHandler ["Ended", {
    params ["_ending"];
    private _title = getText (missionConfigFile >> "CfgDebriefing" >> _ending >> "title");
    if (!hotwash_hasOutcome) then { ["", [_title, _ending] select (_title isEqualTo "")] call hotwash_fnc_outcome };
    hotwash_over = true;
    "missionEnd" call hotwash_fnc_finish;
}];
addMissionEventHandler ["MPEnded", {
    hotwash_over = true;
    "missionEnd" call hotwash_fnc_finish;
}];
