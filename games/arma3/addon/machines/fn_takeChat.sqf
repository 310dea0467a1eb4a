// A probe's report of what its own player wrote. The text is in a list, as it may be longer than a name.
// -> whether it is sound
params ["_machine", "_ms", "", "_channel", "_texts"];
if !(hotwash_withChat && _texts isEqualTypeArray [""] && _channel >= 0 && _channel < 100) exitWith { false };
private _channelName = ["global", "side", "command", "group", "vehicle", "direct"] param [round _channel, "custom"];
private _event = ["type", "chat", "channel", _channelName, "text", _texts select 0 select [0, 600]];
[_ms, _event + (_machine call hotwash_fnc_personAt)] call hotwash_fnc_addEventAt;
true
