// [owner id, text, speaker]. An admin's command comes this way, since it needs neither the probe nor CfgRemoteExec.
params ["_owner", "_text", "_speaker"];
private _words = toLower _text splitString " ";
if (_words param [0, ""] != "!hotwash") exitWith {
    if (_owner in hotwash_machines && isPlayer _speaker) then {
        [hotwash_machines get _owner, call hotwash_fnc_now, "", 0, [_text]] call hotwash_fnc_takeChat;
    };
};

// One who hosts from inside the game is the server itself.
if (_owner != 2 && { admin _owner != 2 }) exitWith {
    [_owner, "Only a logged-in admin can do that."] call hotwash_fnc_tell
};
private _command = _words param [1, "status"];
if (_command in ["start", "pause", "stop"]) exitWith {
    _command call hotwash_fnc_control;
    [_owner, format ["Accepted: %1.", _command]] call hotwash_fnc_tell;
};
if (_command != "status") exitWith {
    [_owner, "The commands are status, start, pause and stop."] call hotwash_fnc_tell
};

private _state = ["Stopped", format ["Waiting for %1 players", hotwash_leastPlayers], "Paused", "Recording"]
    select ([!hotwash_open || hotwash_stopAt >= 0, hotwash_origin < 0, hotwash_paused, true] find true);
[_owner, format [
    "%1. Units and vehicles: %2. Not yet delivered: %3 kB. Machines that do not report: %4.",
    _state,
    count hotwash_entities,
    ceil ((["backlog", 0] call hotwash_fnc_extension) / 1000),
    count (keys hotwash_machines select { !(_x call hotwash_fnc_isHeard) })
]] call hotwash_fnc_tell;
