// A side that shoots at another is no ally of it, whatever the other thinks.
{
    _x params ["_side", "_other"];
    private _allied = (_side getFriend _other) min (_other getFriend _side) >= 0.6;
    [
        "relation " + str _x, ["type", "relation", "faction", str _side, "other", str _other, "allied", _allied]
    ] call hotwash_fnc_setState;
} forEach [[west, east], [west, independent], [east, independent]];
