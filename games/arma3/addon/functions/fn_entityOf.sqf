// Object -> what is known of it, which it meets here if it is new. The id is -1 for what is not recorded.
private _object = _this;
if (isNull _object) exitWith { createHashMapFromArray [["id", -1]] };

// A respawned unit inherits the variables of its corpse, and is still a new entity.
private _entity = _object getVariable "hotwash_entity";
if (!isNil "_entity" && { (_entity get "object") isEqualTo _object }) exitWith { _entity };

private _isUnit = _object isKindOf "CAManBase";
private _class = if (_isUnit) then { "" } else { _object call hotwash_fnc_vehicleClass };
_entity = createHashMapFromArray [["object", _object], ["id", -1], ["isUnit", _isUnit], ["class", _class]];
_object setVariable ["hotwash_entity", _entity];
if (!_isUnit && _class isEqualTo "") exitWith { _entity };

hotwash_lastId = hotwash_lastId + 1;
_entity set ["id", hotwash_lastId];
_entity set ["row", []];
_entity set ["profile", _entity call hotwash_fnc_profileOf];
hotwash_arrivals pushBack _entity;

// The game runs this one on every machine, and players' machines lack the function.
_object addMPEventHandler ["MPHit", { if (isServer) then { _this call hotwash_fnc_onHit } }];
if (_isUnit) then {
    _entity set ["firedHandler", _object addEventHandler ["FiredMan", { _this call hotwash_fnc_onFired }]];
};
_entity
