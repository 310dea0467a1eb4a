// Vehicle -> [[id, seat], ...], driver first.
private _drivers = [];
private _others = [];
{
    _x params ["_unit", "_role", "", "", "_firesOwnWeapon"];
    private _seat = (["driver", "gunner", "commander", "cargo"] find toLower _role) + 1;
    // The fifth role is "turret": a further gun, or a seat from which a passenger may shoot.
    if (_seat == 0) then { _seat = [2, 4] select _firesOwnWeapon };
    private _id = (_unit call hotwash_fnc_entityOf) get "id";
    if (_id >= 0) then { ([_others, _drivers] select (_seat == 1)) pushBack [_id, _seat] };
} forEach fullCrew _this;
_drivers + _others
