// Object -> what is known of it, which it meets here if it is new. The id is -1 for what is not recorded.
private _object = _this;
private _key = netId _object;
if (_key in hotwash_met) exitWith { hotwash_met get _key };
// An object that exists only on this machine has no netId of its own.
if (isNull _object || _key in ["", "0:0"]) exitWith { hotwash_nobody };

private _type = typeOf _object;
if !(_type in hotwash_classes) then { hotwash_classes set [_type, _object call hotwash_fnc_classOf] };
private _class = hotwash_classes get _type;
if (_class isEqualTo "") exitWith {
    hotwash_met set [_key, hotwash_nobody];
    hotwash_nobody
};

hotwash_lastId = hotwash_lastId + 1;
private _entity = createHashMapFromArray [
    ["object", _object], ["key", _key], ["id", hotwash_lastId], ["isUnit", _class == "unit"], ["class", _class],
    ["row", []], ["owner", owner _object], ["formerOwners", createHashMap], ["hits", createHashMap]
];
_entity set ["profile", _entity call hotwash_fnc_profileOf];
hotwash_met set [_key, _entity];
hotwash_entities pushBack _entity;
hotwash_arrivals pushBack _entity;
_entity
