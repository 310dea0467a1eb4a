// Task id
private _id = _this;
if !(_id call BIS_fnc_taskExists) exitWith {
    hotwash_taskSides deleteAt _id;
    hotwash_states deleteAt ("task " + _id);
    ["type", "task", "id", _id, "state", "removed"] call hotwash_fnc_addEvent;
};

// Each part is a text, or what format takes. It may hold the tags of structured text.
private _texts = (_id call BIS_fnc_taskDescription) select [0, 2] apply {
    private _text = if (_x isEqualType []) then { format ([_x, [""]] select (_x isEqualTo [])) } else { _x };
    _text regexReplace ["<br[^>]*>", " "] regexReplace ["<[^>]*>", ""]
};
private _state = ["open", "assigned", "succeeded", "failed", "cancelled"]
    select ((["ASSIGNED", "SUCCEEDED", "FAILED", "CANCELED"] find toUpper (_id call BIS_fnc_taskState)) + 1);
private _event = [
    "type", "task", "id", _id, "state", _state, "title", _texts param [1, ""], "text", _texts param [0, ""],
    "factions", [""] + (hotwash_taskSides get _id)
];

// A task that follows an object has no fixed place.
private _place = [_id call BIS_fnc_taskDestination] param [0, []];
if (_place isEqualTypeParams [0, 0]) then {
    _place = _place select [0, 2];
    _event append ["position", (_place + [getTerrainHeightASL _place max 0]) call hotwash_fnc_centimetres];
};
["task " + _id, _event] call hotwash_fnc_setState;
