// Entity -> who or what it is now, as keys and values.
private _entity = _this;
private _object = _entity get "object";
private _typeName = getText (configOf _object >> "displayName");

// A unit's own side turns civilian when it is captive or dead. Its group's does not.
if (_entity get "isUnit") exitWith {
    // CBA's lobby has authors write "Role@Group".
    private _role = ((roleDescription _object) splitString "@") param [0, _typeName];
    [
        "type", "unit",
        "name", name _object,
        "uid", getPlayerUID _object,
        "isPlayer", isPlayer _object,
        "faction", str side group _object,
        "group", groupId group _object,
        "role", _role
    ]
};

private _group = group _object;
private _profile = ["type", "vehicle", "name", _typeName, "class", _entity get "class"];
if (!isNull _group) exitWith { _profile + ["faction", str side _group, "group", groupId _group] };

// An empty vehicle belongs to its last crew, or else to its maker's side.
private _maker = ["EAST", "WEST", "GUER"] param [getNumber (configOf _object >> "side"), "CIV"];
_entity getOrDefault ["profile", _profile + ["faction", _maker]]
