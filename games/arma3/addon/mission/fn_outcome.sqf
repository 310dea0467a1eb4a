// For missions: [the winning side or sideUnknown, message]. The recording goes on.
params [["_side", ""], ["_message", "", [""]]];
if (isNil "hotwash_commands") exitWith {};
hotwash_hasOutcome = hotwash_origin >= 0;
["type", "outcome", "winner", _side call hotwash_fnc_factionOf, "message", _message] call hotwash_fnc_addEvent;
