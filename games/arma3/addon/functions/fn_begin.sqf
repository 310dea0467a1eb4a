// The briefing is over, and there are enough players.
hotwash_origin = time;

private _author = getMissionConfigValue ["author", ""];
private _gameType = getText (missionConfigFile >> "Header" >> "gameType");
private _world = ["game", "arma3", "worldName", worldName, "terrain", hotwash_terrain];
hotwash_start = _world + [
    "missionName", [briefingName, missionName] select (briefingName isEqualTo ""),
    "missionAuthor", ["", _author] select (_author isEqualType ""),
    "serverId", hotwash_serverId,
    "captureDelay", hotwash_intervalMs / 1000,
    "factions", [
        ["key", "WEST", "name", "BLUFOR"],
        ["key", "EAST", "name", "OPFOR"],
        ["key", "GUER", "name", "Independent"],
        ["key", "CIV", "name", "Civilians"]
    ]
];
["start", hotwash_start + ["tag", [hotwash_tag, _gameType] select (hotwash_tag isEqualTo "")]] call hotwash_fnc_send;
["begin", _world] call hotwash_fnc_tellSurvey;

// All this was there before the recording.
{
    ["type", "connected", "name", hotwash_players get _x, "uid", _x] call hotwash_fnc_addEvent;
} forEach keys hotwash_players;
{ [true, getPlayerUID _x, name _x] call hotwash_fnc_onConnection } forEach allPlayers;
{ _x call hotwash_fnc_addEvent } forEach values hotwash_states;
{ _x call hotwash_fnc_touchMarker } forEach (allMapMarkers + keys hotwash_playersMarkers);
{ _x set ["told", false] } forEach values hotwash_machines;

// The server watches its own AI as every other machine does.
["", hotwash_withChat] call hotwash_fnc_startProbe;
