// The briefing is over.
hotwash_origin = time;

private _author = getMissionConfigValue ["author", ""];
private _gameType = getText (missionConfigFile >> "Header" >> "gameType");
private _world = ["game", "arma3", "worldName", worldName, "terrain", hotwash_terrain];
["start", _world + [
    "missionName", [briefingName, missionName] select (briefingName isEqualTo ""),
    "missionAuthor", ["", _author] select (_author isEqualType ""),
    "serverId", [hotwash_serverId, serverName] select (hotwash_serverId isEqualTo ""),
    "tag", [hotwash_tag, _gameType] select (hotwash_tag isEqualTo ""),
    "captureDelay", hotwash_intervalMs / 1000,
    "factions", [
        ["key", "WEST", "name", "BLUFOR"],
        ["key", "EAST", "name", "OPFOR"],
        ["key", "GUER", "name", "Independent"],
        ["key", "CIV", "name", "Civilians"]
    ]
]] call hotwash_fnc_send;
["begin", _world] call hotwash_fnc_tellSurvey;

// These were there before anything listened.
{ [true, getPlayerUID _x, name _x] call hotwash_fnc_onConnection } forEach allPlayers;
{ _x call hotwash_fnc_touchMarker } forEach allMapMarkers;
