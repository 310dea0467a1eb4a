// A shot is told once its last part is gone. It ended where it first struck someone or exploded, or else here.
params ["_projectile"];
private _shot = _projectile getVariable "hotwash_shot";
_shot set ["parts", (_shot get "parts") - 1];
if (_shot get "parts" > 0) exitWith {};

private _end = _shot getOrDefault ["end", getPosASL _projectile];
private _kind = _shot get "kind";
if !(_kind in ["smoke", "flare", "mine"]) then {
    [
        "shot", _shot get "firedAt", _shot get "shooter", _shot get "weapon", _shot get "origin", _end
    ] call hotwash_fnc_report;
};
if (_kind != "bullet") then {
    _shot get "path" pushBack ([time] + _end);
    [_shot, ["gone", "exploded"] select ("exploded" in _shot)] call hotwash_fnc_reportFlight;
};
