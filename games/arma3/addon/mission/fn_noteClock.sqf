// Notes the game's clock and the server's frame rate.
date params ["_year", "_month", "_day"];
private _second = floor (dayTime * 3600) min 86399;
private _rest = [_month, _day, floor (_second / 3600), floor (_second / 60) mod 60, _second mod 60];
private _padded = [str (10000 + _year) select [1, 4]] + (_rest apply { str (100 + _x) select [1, 2] });
private _date = format (["%1-%2-%3T%4:%5:%6"] + _padded);

["type", "clock", "date", _date, "multiplier", timeMultiplier] call hotwash_fnc_addEvent;
["type", "fps", "fps", round diag_fps] call hotwash_fnc_addEvent;
