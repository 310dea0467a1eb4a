// Vehicle -> [pitch, roll], and then the bearing and elevation of its gun while someone mans that
private _vehicle = _this;
(vectorDir _vehicle) params ["_east", "_north", "_rise"];
(vectorUp _vehicle) params ["_upEast", "_upNorth", "_upRise"];
// The first term of the roll is how far the right side points down.
private _angles = [
    round (_rise atan2 vectorMagnitude [_east, _north, 0]), round ((_north * _upEast - _east * _upNorth) atan2 _upRise)
];

private _gunner = gunner _vehicle;
if (isNull _gunner) exitWith { _angles };
private _weapon = _vehicle currentWeaponTurret (_vehicle unitTurret _gunner);
if (_weapon isEqualTo "") exitWith { _angles };
private _aim = _vehicle weaponDirection _weapon;
if (vectorMagnitude _aim == 0) exitWith { _angles };
_aim params ["_aimEast", "_aimNorth", "_aimRise"];
_angles + [
    (round (_aimEast atan2 _aimNorth) + 360) mod 360, round (_aimRise atan2 vectorMagnitude [_aimEast, _aimNorth, 0])
]
