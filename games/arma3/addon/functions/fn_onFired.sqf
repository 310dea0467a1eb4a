params ["_unit", "_weapon", "_muzzle", "", "", "_magazine", "_projectile"];
if (!hotwash_open) exitWith {};

// A respawned unit may also have inherited the handler of its corpse.
private _shooter = _unit call hotwash_fnc_entityOf;
if (_thisEventHandler != (_shooter get "firedHandler")) exitWith {
    _unit removeEventHandler ["FiredMan", _thisEventHandler];
};

// To the game, all grenades are one weapon and all mines another.
private _config = configFile >> "CfgWeapons" >> _weapon;
if (toLower _weapon in ["throw", "put"]) then {
    _config = configFile >> "CfgMagazines" >> _magazine;
} else {
    if (isClass (_config >> _muzzle)) then { _config = _config >> _muzzle };
};
private _name = getText (_config >> "displayName");
_shooter set ["lastShot", [time, _name]];

private _origin = getPosASL ([_projectile, _unit] select isNull _projectile);
private _shot = [
    "frame", hotwash_frame max 0,
    "ms", call hotwash_fnc_now,
    "type", "fired",
    "shooter", _shooter get "id",
    "weapon", _name,
    "origin", _origin apply { round (_x * 100) }
];
hotwash_shotsInFlight pushBack [_projectile, _shot, time];

if (!isNull _projectile) then {
    _projectile setVariable ["hotwash_shot", _shot];
    _projectile addEventHandler ["Deleted", {
        params ["_projectile"];
        (_projectile getVariable ["hotwash_shot", []]) append ["target", (getPosASL _projectile) apply { round (_x * 100) }];
    }];
};
