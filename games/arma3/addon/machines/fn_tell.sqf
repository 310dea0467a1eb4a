// [owner id, text]. Shows a line in that machine's chat.
params ["_owner", "_text"];
("[Hotwash] " + _text) remoteExecCall ["systemChat", _owner];
