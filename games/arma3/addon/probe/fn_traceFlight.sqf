// [shot, whether a batch is about to go]. Adds a point to its path. -> whether it is still in the air
params ["_shot", "_isDue"];
private _object = _shot get "object";
private _age = time - (_shot get "firedAt");
if (_shot get "parts" == 0 || isNull _object || "exploded" in _shot || _age > 180) exitWith { false };
private _position = getPosASL _object;
_shot get "path" pushBack ([time] + _position);

// Under ACE, smoke may be lit while it is still in the hand.
private _hasLeft = _age > 5 || _shot get "origin" vectorDistance _position > 3;
if (_shot get "kind" == "smoke" && _hasLeft && { vectorMagnitude velocity _object < 0.5 }) exitWith {
    [_shot, "resting"] call hotwash_fnc_reportFlight;
    false
};
if (_isDue && _age > 0.9) then { [_shot, "flying"] call hotwash_fnc_reportFlight };
true
