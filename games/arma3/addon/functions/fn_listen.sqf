addMissionEventHandler ["EachFrame", { call hotwash_fnc_tick }];
addMissionEventHandler ["EntityKilled", { _this call hotwash_fnc_onKilled }];

addMissionEventHandler ["PlayerConnected", {
    [true, _this select 1, _this select 2] call hotwash_fnc_onConnection;
}];
addMissionEventHandler ["PlayerDisconnected", {
    [false, _this select 1, _this select 2] call hotwash_fnc_onConnection;
}];

addMissionEventHandler ["MarkerCreated", {
    params ["_marker", "_channel", "_owner"];
    private _author = [];
    if (!isNull _owner) then {
        _author = ["author", (_owner call hotwash_fnc_entityOf) get "id"];
        if (_channel > 0) then { _author append ["faction", str side group _owner] };
    };
    hotwash_markerAuthors set [toLower _marker, _author];
    _marker call hotwash_fnc_touchMarker;
}];
addMissionEventHandler ["MarkerUpdated", { (_this select 0) call hotwash_fnc_touchMarker }];
addMissionEventHandler ["MarkerDeleted", { (_this select 0) call hotwash_fnc_touchMarker }];

addMissionEventHandler ["Ended", {
    params ["_ending"];
    ["type", "outcome", "message", _ending] call hotwash_fnc_addEvent;
    call hotwash_fnc_finish;
}];
addMissionEventHandler ["MPEnded", { call hotwash_fnc_finish }];
