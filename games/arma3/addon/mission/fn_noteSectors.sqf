// The game's sector modules, with those that Zeus places.
private _gone = keys hotwash_sectorOwners;
{
    private _id = netId _x;
    _gone = _gone - [_id];
    private _owner = (_x getVariable ["owner", sideUnknown]) call hotwash_fnc_factionOf;
    private _head = ["type", "objective", "id", _id, "kind", "sector", "name", _x getVariable ["name", ""]];
    _head append ["position", getPosASL _x call hotwash_fnc_centimetres];

    // The game calls a sector contested while its shares change. The attacker has the largest besides the owner.
    private _attacker = "";
    if (_x getVariable ["contested", false]) then {
        private _shares = _x getVariable ["sideScore", []];
        private _most = 0;
        for "_i" from 0 to 2 do {
            private _side = ["EAST", "WEST", "GUER"] select _i;
            if (_side != _owner && _shares param [_i, 0] > _most) then {
                _most = _shares select _i;
                _attacker = _side;
            };
        };
    };

    private _held = _head + ["faction", _owner, "held", true];
    if (_owner != "" && _owner != hotwash_sectorOwners getOrDefault [_id, _owner]) then {
        ["sector " + _id, _held, _head + ["faction", _owner]] call hotwash_fnc_setState;
    };
    hotwash_sectorOwners set [_id, _owner];
    private _attacked = _head + ["faction", _attacker, "holder", _owner, "contested", true];
    ["sector " + _id, [_attacked, _held] select (_attacker == "")] call hotwash_fnc_setState;
} forEach (missionNamespace getVariable ["BIS_fnc_moduleSector_sectors", []] select { !isNull _x });

{
    hotwash_sectorOwners deleteAt _x;
    ((hotwash_states deleteAt ("sector " + _x)) select [0, 10]) + ["removed", true] call hotwash_fnc_addEvent;
} forEach _gone;
