// As FiredMan, for a unit that this machine owns
params ["_shooter", "_weapon", "_muzzle", "", "", "_magazine", "_projectile"];
if (isNull _projectile || { !isNil { _projectile getVariable "hotwash_shot" } }) exitWith {};

// The game names the body of a player who controls another unit.
// The shot is that unit's, but a drone's is its operator's.
private _other = remoteControlled _shooter;
if (unitIsUAV _shooter) then {
    _shooter = [_other, vehicle _shooter] select isNull _other;
} else {
    if (_shooter isEqualTo player && !isNull _other && { !unitIsUAV _other }) then { _shooter = _other };
};

// To the game, all grenades are one weapon and all mines another.
private _config = configFile >> "CfgWeapons" >> _weapon;
if (toLower _weapon in ["throw", "put"]) then {
    _config = configFile >> "CfgMagazines" >> _magazine;
} else {
    if (isClass (_config >> _muzzle)) then { _config = _config >> _muzzle };
};
[netId _shooter, getText (_config >> "displayName"), _projectile, ""] call hotwash_fnc_track;
