// A probe's report of a shot. -> whether it is sound
params ["", "_ms", "_shooter", "_weapon", "_origin", "_target"];
if !(count _origin == 3 && count _target == 3 && {
    (_origin + _target) call hotwash_fnc_areNumbers
}) exitWith { false };
[_ms, [
    "type", "fired", "shooter", _shooter get "id", "weapon", _weapon,
    "origin", _origin call hotwash_fnc_centimetres, "target", _target call hotwash_fnc_centimetres
]] call hotwash_fnc_addEventAt;
true
