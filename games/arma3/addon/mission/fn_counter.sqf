// For missions: [name, side, whole number], such as a score
params [["_name", "", [""]], ["_side", ""], ["_value", 0, [0]]];
if (isNil "hotwash_commands") exitWith {};
private _faction = _side call hotwash_fnc_factionOf;
[
    "counter " + _faction + " " + _name, ["type", "counter", "name", _name, "faction", _faction, "value", round _value]
] call hotwash_fnc_setState;
