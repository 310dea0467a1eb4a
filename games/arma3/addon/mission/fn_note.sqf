// For missions: a line of text for the recording's events
params [["_text", "", [""]]];
if (!isNil "hotwash_commands") then { ["type", "note", "text", _text] call hotwash_fnc_addEvent };
