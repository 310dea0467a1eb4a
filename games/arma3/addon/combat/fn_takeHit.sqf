// A probe's report of a hit, whose distance is negative for a mine. -> whether it is sound
params ["", "_ms", "_attacker", "_weapon", "_victimKey", "_metres", "_part"];
if !([_metres] call hotwash_fnc_areNumbers) exitWith { false };
private _victim = _victimKey call hotwash_fnc_entityWith;
if (_victim get "id" < 0) exitWith { true };

// A report's time is late by its way here, so the hit that kills may seem to follow the death. Later ones hit a corpse.
private _diedAt = _victim getOrDefault ["diedAt", _ms];
if (_ms > _diedAt + 500) exitWith { true };
_ms = _ms min _diedAt;

private _distance = round (_metres * 100) max -1;
_victim get "hits" set [_attacker get "id", [_ms, _weapon, _distance]];
[_ms, [
    "type", "hit", "victim", _victim get "id", "attacker", _attacker get "id", "weapon", _weapon,
    "distance", _distance, "part", _part
]] call hotwash_fnc_addEventAt;
true
