// Events may name entities that have been met since the frame was sent.
call hotwash_fnc_declare;
if (hotwash_events isEqualTo []) exitWith {};
["events", ["events", hotwash_events]] call hotwash_fnc_send;
// The list stays the same one, since a mission's script may be halfway through adding to it.
hotwash_events deleteRange [0, count hotwash_events];
