// [shot, its projectile or a part that has split off]
params ["_shot", "_projectile"];
_shot set ["object", _projectile];
_shot set ["parts", (_shot get "parts") + 1];
_projectile setVariable ["hotwash_shot", _shot];
_projectile addEventHandler ["Deleted", { _this call hotwash_fnc_onDeleted }];

(_projectile call hotwash_fnc_ammunitionOf) params ["_kind", "", "_radius", "_splits"];
// A grenade that bounces off someone has not hit them.
if !(_kind in ["grenade", "smoke", "flare", "mine"]) then {
    _projectile addEventHandler [
        "HitPart", { [_this select 0, _this select 1, _this select 3, _this select 6] call hotwash_fnc_onStrike }
    ];
};
if (_radius > 0) then {
    _projectile addEventHandler [
        "HitExplosion", { [_this select 0, _this select 1, [], []] call hotwash_fnc_onStrike }
    ];
    if (_kind != "bullet") then { _projectile addEventHandler ["Explode", { _this call hotwash_fnc_onExplode }] };
};
if (_splits) then {
    _projectile addEventHandler [
        "SubmunitionCreated", { [_this select 0 getVariable "hotwash_shot", _this select 1] call hotwash_fnc_follow }
    ];
};
