// OCAP2's exportData: [winning side, message, tag], each optional. It ends the recording.
params [["_side", ""], ["_message", "", [""]], ["_tag", "", [""]]];
if (!hotwash_open || hotwash_origin < 0 || hotwash_stopAt >= 0) exitWith {};
if (_side call hotwash_fnc_factionOf != "" || _message != "") then { [_side, _message] call hotwash_fnc_outcome };
// A mission's script may be interrupted, which would leave toFixed set for others.
if (_tag != "") then { hotwash_inbox pushBack ["events", hotwash_fnc_send, ["start", hotwash_start + ["tag", _tag]]] };
"stop" call hotwash_fnc_control;
