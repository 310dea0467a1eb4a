// A probe's report of what its own player did as Zeus. -> whether it is sound
params ["_machine", "_ms", "_targetKey", "_action", "_text", "_position"];
if (isNull getAssignedCuratorLogic (_machine get "unit")) exitWith { false };
if !(_action in ["placed", "deleted"] && count _position == 3 && {
    _position call hotwash_fnc_areNumbers
}) exitWith { false };
[_ms, [
    "type", "gameMaster", "action", _action, "target", (_targetKey call hotwash_fnc_entityWith) get "id", "text", _text,
    "position", _position call hotwash_fnc_centimetres
] + (_machine call hotwash_fnc_personAt)] call hotwash_fnc_addEventAt;
true
