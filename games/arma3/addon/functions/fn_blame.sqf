// [victim, source, instigator] -> the attacker, weapon and distance of a hit or kill, or [] if nobody did it.
params ["_victim", "_source", "_instigator"];

// A road kill has no instigator, and a fall or a crash has the victim as its source.
private _culprit = _instigator;
if (isNull _culprit && _source isNotEqualTo _victim) then { _culprit = _source };
private _attacker = _culprit call hotwash_fnc_entityOf;
if ((_attacker get "id") < 0) exitWith { [] };

// The game names no weapon. A shot of the last ten seconds is the best guess, and then the weapon in hand.
(_attacker getOrDefault ["lastShot", [-60, ""]]) params ["_firedAt", "_weapon"];
private _vehicle = vehicle _culprit;
private _mounted = !(_vehicle isKindOf "CAManBase");
if (_mounted && isNull _instigator) then {
    _weapon = getText (configOf _vehicle >> "displayName");
} else {
    if (time > _firedAt + 10) then {
        private _class = if (_mounted) then { _vehicle currentWeaponTurret (_vehicle unitTurret _culprit) } else { "" };
        if (_class isEqualTo "") then { _class = currentWeapon _culprit };
        _weapon = getText (configFile >> "CfgWeapons" >> _class >> "displayName");
    };
};

private _metres = (getPosASL _culprit) vectorDistance (getPosASL _victim);
["attacker", _attacker get "id", "weapon", _weapon, "distance", round (_metres * 100)]
