// Missions made for OCAP2 raise these CBA events. This runs after CBA's own start, which preInit may not.
if (isNil "hotwash_commands" || isNil "CBA_fnc_addEventHandler") exitWith {};
{ _x call CBA_fnc_addEventHandler } forEach [
    ["OCAP_customEvent", { _this call hotwash_fnc_ocapEvent }],
    ["OCAP_exportData", { _this call hotwash_fnc_ocapExport }],
    ["OCAP_record", { "start" call hotwash_fnc_control }],
    ["OCAP_pause", { "pause" call hotwash_fnc_control }],
    ["OCAP_counterInit", { { (["points"] + _x) call hotwash_fnc_counter } forEach _this }],
    ["OCAP_counterEvent", { (["points"] + _this) call hotwash_fnc_counter }]
];
