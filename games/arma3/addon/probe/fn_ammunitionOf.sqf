// Projectile -> [its kind, its colour, the radius of its blast, whether it splits].
// The kind is "" for what is not recorded.
private _class = typeOf _this;
if !(_class in hotwash_ammunition) then {
    private _config = configFile >> "CfgAmmo" >> _class;
    private _simulation = toLower getText (_config >> "simulation");
    private _kinds = [
        ["bullet", ["shotbullet", "shotspread", "shotsubmunitions", "shotdeploy"]],
        ["grenade", ["shotgrenade"]],
        ["smoke", ["shotsmoke", "shotsmokex"]],
        ["flare", ["shotilluminating"]],
        ["rocket", ["shotrocket", "shotmissile"]],
        ["shell", ["shotshell"]],
        ["mine", ["shotmine", "shotboundingmine", "shotdirectionalbomb", "shottimebomb"]]
    ];
    private _kind = (_kinds select { _simulation in (_x select 1) }) param [0, [""]] select 0;
    // To the game a chemlight is smoke.
    if ("chemlight" in toLower _class) then { _kind = "" };
    private _colour = getArray (_config >> (["smokeColor", "lightColor"] select (_kind == "flare")));
    private _isColoured = _kind in ["smoke", "flare"] && _colour isNotEqualTo [];
    hotwash_ammunition set [_class, [
        _kind,
        if (_isColoured) then { _colour call hotwash_fnc_hexColour } else { "" },
        [0, getNumber (_config >> "indirectHitRange")] select (getNumber (_config >> "indirectHit") > 0),
        getText (_config >> "submunitionAmmo") isNotEqualTo ""
            || getArray (_config >> "submunitionAmmo") isNotEqualTo []
    ]];
};
hotwash_ammunition get _class
