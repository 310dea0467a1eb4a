// The Zeus module of this machine's player, or a null object
if (isNull _this || { _this getVariable ["hotwash_watched", false] }) exitWith {};
_this setVariable ["hotwash_watched", true];
_this addEventHandler ["CuratorObjectPlaced", { ["placed", _this select 1] call hotwash_fnc_reportZeus }];
_this addEventHandler ["CuratorObjectDeleted", { ["deleted", _this select 1] call hotwash_fnc_reportZeus }];
