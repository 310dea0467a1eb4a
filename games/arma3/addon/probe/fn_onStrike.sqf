// [projectile, what it struck, where or [] for a blast, the model's names for the place].
// One shot hits each victim once.
params ["_projectile", "_victim", "_position", "_selections"];
if (isNull _victim || { !(_victim isKindOf "AllVehicles") }) exitWith {};
private _shot = _projectile getVariable "hotwash_shot";
if (_shot get "victims" pushBackUnique _victim < 0) exitWith {};
if (_position isNotEqualTo [] && !("end" in _shot)) then { _shot set ["end", _position] };

private _parts = if (_victim isKindOf "CAManBase") then {
    [
        ["head", "head"], ["neck", "head"], ["spine", "torso"], ["pelvis", "torso"], ["arm", "arm"], ["hand", "arm"],
        ["leg", "leg"], ["foot", "leg"]
    ]
} else {
    [
        ["hull", "hull"], ["engine", "engine"], ["fuel", "fuel"], ["wheel", "wheel"], ["turret", "turret"],
        ["rotor", "rotor"]
    ]
};
private _selection = toLower (_selections param [0, ""]);
private _part = (_parts select { _x select 0 in _selection }) param [0, ["", ""]] select 1;
private _metres = if (_shot get "kind" == "mine") then {
    -1
} else {
    _shot get "origin" vectorDistance getPosASL _victim
};
["hit", time, _shot get "shooter", _shot get "weapon", netId _victim, _metres, _part] call hotwash_fnc_report;
