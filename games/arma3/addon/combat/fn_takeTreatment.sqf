// A probe's report of one of ACE's treatments. -> whether it is sound
params ["", "_ms", "_medic", "_patientKey", "_action", "_item"];
private _kinds = [
    ["basicbandage", "bandage"], ["fielddressing", "bandage"], ["packingbandage", "bandage"],
    ["elasticbandage", "bandage"], ["quikclot", "bandage"],
    ["morphine", "drug"], ["epinephrine", "drug"], ["adenosine", "drug"], ["painkillers", "drug"],
    ["bloodiv", "fluid"], ["plasmaiv", "fluid"], ["salineiv", "fluid"],
    ["applytourniquet", "tourniquet"], ["splint", "splint"], ["cpr", "cpr"], ["surgicalkit", "surgery"],
    ["personalaidkit", "heal"]
];
// The rest are examinations and the like.
private _name = (toLower _action splitString "_") param [0, ""];
private _index = _kinds findIf { _x select 0 isEqualTo _name };
private _patient = (_patientKey call hotwash_fnc_entityWith) get "id";
if (_index < 0 || _patient < 0) exitWith { true };
[_ms, [
    "type", "treated", "patient", _patient, "medic", _medic get "id", "kind", _kinds select _index select 1,
    "item", getText (configFile >> "CfgWeapons" >> _item >> "displayName")
]] call hotwash_fnc_addEventAt;
true
