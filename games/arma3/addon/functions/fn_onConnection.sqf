params ["_connected", "_uid", "_name"];

// The server itself has no UID, and a headless client's begins with HC.
if (_uid isEqualTo "" || _uid select [0, 2] == "HC") exitWith {};
if (_connected isEqualTo (hotwash_players getOrDefault [_uid, false])) exitWith {};

hotwash_players set [_uid, _connected];
["type", ["disconnected", "connected"] select _connected, "name", _name, "uid", _uid] call hotwash_fnc_addEvent;
