// A probe's report of an explosion. -> whether it is sound
params ["", "_ms", "_attacker", "_weapon", "_position", "_radius"];
if !(count _position == 3 && { (_position + [_radius]) call hotwash_fnc_areNumbers }) exitWith { false };
[_ms, [
    "type", "explosion", "attacker", _attacker get "id", "weapon", _weapon,
    "position", _position call hotwash_fnc_centimetres, "radius", round (_radius * 100) max 0
]] call hotwash_fnc_addEventAt;
true
