// Entity -> who or what it is now, as keys and values.
private _entity = _this;
private _object = _entity get "object";
private _typeName = getText (configOf _object >> "displayName");

// A unit's own side turns civilian when it is captive, but its group's does not. A corpse has no group, and no name.
private _group = group _object;
private _allegiance = if (isNull _group) then {
    ["faction", ["EAST", "WEST", "GUER"] param [getNumber (configOf _object >> "side"), "CIV"]]
} else {
    ["faction", str side _group, "group", groupId _group]
};

if (_entity get "isUnit") exitWith {
    // CBA's lobby has authors write "Role@Group".
    private _role = ((roleDescription _object) splitString "@") param [0, _typeName];
    [
        "type", "unit",
        "name", if (isNull _group) then { _typeName } else { name _object },
        "uid", getPlayerUID _object,
        "isPlayer", isPlayer _object,
        "isLeader", leader _group isEqualTo _object,
        "role", _role
    ] + _allegiance
};

// An empty vehicle belongs to its last crew, or else to its maker's side.
private _profile = ["type", "vehicle", "name", _typeName, "class", _entity get "class"] + _allegiance;
if (isNull _group) then { _entity getOrDefault ["profile", _profile] } else { _profile }
