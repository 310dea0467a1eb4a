params ["_connected", "_uid", "_name"];
if (!(_uid call hotwash_fnc_isPerson) || _connected isEqualTo (_uid in hotwash_players)) exitWith {};

if (_connected) then {
    hotwash_players set [_uid, _name];
    ["players", 1] call hotwash_fnc_count;
} else {
    hotwash_players deleteAt _uid;
};
["type", ["disconnected", "connected"] select _connected, "name", _name, "uid", _uid] call hotwash_fnc_addEvent;
