// Tests what the mod assumes of the game, and tells Hotwash what has been heard.
toFixed 3;
private _printed = str [1234567];
toFixed -1;
private _bases = ["CAManBase", "ParachuteBase", "Plane", "Ship", "StaticWeapon", "Tank", "Truck_F"];
private _selfTest = [
    "numbers", _printed isEqualTo "[1234567.000]",
    "escaping", count str [""""] == 6,
    "classes", _bases findIf { !isClass (configFile >> "CfgVehicles" >> _x) } < 0,
    "library", ["BIS_fnc_tasksUnit", "BIS_fnc_taskState", "BIS_fnc_respawnTickets"] findIf { isNil _x } < 0
];

private _counts = ["lostMessages", ["losses", 0] call hotwash_fnc_extension];
{
    _counts append [_x select 0, hotwash_counts getOrDefault ["events." + (_x select 1), 0]];
} forEach [["shots", "fired"], ["hits", "hit"], ["kills", "killed"], ["markers", "marker"], ["leaves", "disconnected"]];
{ [_x, 0] call hotwash_fnc_count } forEach ["players", "rows", "killsWithWeapon", "probes.answered", "probes.silent"];
{ _counts append [_x, hotwash_counts get _x] } forEach keys hotwash_counts;

productVersion params ["", "", "_version", "_build"];
private _report = [
    "game", "arma3",
    "serverId", hotwash_serverId,
    "gameVersion", format ["%1.%2.%3", floor (_version / 100), str (100 + _version mod 100) select [1, 2], _build],
    "checkedVersions", ["", "2.18", "2.20"],
    "mods", [""] + (getLoadedModsInfo select { !(_x select 3) && _x select 7 != "0" } apply { _x select 7 }),
    "uptimeSeconds", round time,
    "selfTest", _selfTest,
    "switchedOff", [""] + hotwash_switchedOff,
    "disabled", [""] + ([["chat"], []] select hotwash_withChat) + ([["probe"], []] select hotwash_withProbe),
    "counts", _counts,
    "damage", hotwash_deathsSeen
];
if (hotwash_ticks > 0) then {
    private _mean = round (1e6 * hotwash_secondsSpent / hotwash_ticks);
    _report append ["cost", ["meanMicros", _mean, "worstMicros", round (1e6 * hotwash_worstTick)]];
};
// A survey that has failed is none of these.
private _survey = [!hotwash_withSurvey, hotwash_surveyed, hotwash_surveying, hotwash_origin < 0] find true;
if (_survey >= 0) then { _report append ["survey", ["off", "done", "running", "waiting"] select _survey] };

toFixed 0;
private _request = "diagnostics" + str _report;
toFixed -1;
[_request, false] call hotwash_fnc_extension;
