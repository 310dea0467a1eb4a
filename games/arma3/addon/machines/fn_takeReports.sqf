// [machine, when its batch came, its clock then, reports]. Nothing in a report is believed before it has been checked.
params ["_machine", "_cameAt", "_sentAt", "_reports"];

private _take = {
    if !(_this isEqualTypeParams ["", 0, ""] && { _this select 0 in hotwash_reportForms }) exitWith { false };
    (hotwash_reportForms get (_this select 0)) params ["_function", "_mustOwn", "_types"];
    private _age = _sentAt - (_this select 1);
    if !(_this select [3] isEqualTypeArray _types && _age >= 0 && _age < 600) exitWith { false };

    private _values = _this select [2] apply { if (_x isEqualType "") then { _x select [0, 100] } else { _x } };
    if (_mustOwn) then { _values set [0, [_machine get "id", _values select 0] call hotwash_fnc_ownedEntity] };
    if (_mustOwn && { _values select 0 get "id" < 0 }) exitWith { false };
    ([_machine, _cameAt - round (_age * 1000)] + _values) call _function
};
["reports.refused", count (_reports select { !(_x call _take) })] call hotwash_fnc_count;
