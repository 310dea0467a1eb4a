// The death is told later, since the shooter's machine has yet to say what hit.
params ["_object", "_source", "_instigator"];
if (!hotwash_open || hotwash_origin < 0) exitWith {};
private _victim = _object call hotwash_fnc_entityOf;
if (_victim get "id" < 0 || { _victim get "class" == "parachute" }) exitWith {};

// Where a slot has no AI, the game kills the unit of a player who leaves.
if (time < (_victim getOrDefault ["leftAt", -10]) + 2) exitWith { _victim set ["object", objNull] };

private _ms = call hotwash_fnc_now;
_victim set ["diedAt", _ms];
private _suspects = ([_object, _source, _instigator] call hotwash_fnc_suspects) apply { _x get "id" };
private _crew = if (_suspects isEqualTo []) then {
    []
} else {
    crew _source apply { (_x call hotwash_fnc_entityOf) get "id" }
};
hotwash_deaths pushBack [_ms, _victim, objectParent _object call hotwash_fnc_entityOf, _suspects, _crew];

if (count hotwash_deathsSeen < 50) then {
    hotwash_deathsSeen pushBack [
        "ms", _ms, "local", local _object, "hasSource", !isNull _source, "isOwnSource", _source isEqualTo _object,
        "hasInstigator", !isNull _instigator, "suspects", count _suspects
    ];
};
