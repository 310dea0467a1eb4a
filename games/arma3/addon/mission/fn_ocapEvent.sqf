// OCAP2's custom event: [name, text or list]
params [["_name", "", [""]], ["_detail", ""]];
private _isList = _detail isEqualType [];

// OCAP2 raises these itself if it is loaded too, and the mod has its own source for them.
if (_name in ["respawnTickets", "counterInit", "counterSet"]) exitWith { true };
if (_name == "endMission") exitWith {
    ([["", _detail], _detail] select _isList) call hotwash_fnc_outcome;
    true
};
if (_name in ["captured", "contested"] && _detail isEqualTypeParams ["", ""]) exitWith {
    private _event = [
        "type", "objective", "kind", _detail select 0, "name", _detail select 1,
        "faction", (_detail param [2, ""]) call hotwash_fnc_factionOf, "contested", _name == "contested"
    ];
    private _place = _detail findIf { _x isEqualTypeArray [0, 0, 0] };
    if (_place >= 0) then { _event append ["position", _detail select _place call hotwash_fnc_centimetres] };
    _event call hotwash_fnc_addEvent;
    true
};
format [["%1: %2", "%2"] select (_name == "generalEvent"), _name, _detail] call hotwash_fnc_note;
true
