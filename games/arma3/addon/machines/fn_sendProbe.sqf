// Machine. It has no mod, so it gets the probe's functions from here.
private _functions = [];
private _probe = configFile >> "CfgFunctions" >> "hotwash" >> "probe";
for "_i" from 0 to count _probe - 1 do {
    if (isClass (_probe select _i)) then {
        private _name = "hotwash_fnc_" + configName (_probe select _i);
        _functions pushBack [_name, missionNamespace getVariable _name];
    };
};
[[_functions, [_this get "markerPrefix", hotwash_withChat]], {
    params ["_functions", "_settings"];
    // A machine that has the mod after all has them already, and they are final.
    { if (isNil (_x select 0)) then { missionNamespace setVariable _x } } forEach _functions;
    _settings call hotwash_fnc_startProbe;
    addMissionEventHandler ["EachFrame", { call hotwash_fnc_tickProbe }];
}] remoteExecCall ["call", _this get "id"];
