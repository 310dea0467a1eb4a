// Milliseconds. Tells of the deaths that are at least so old.
private _latest = (call hotwash_fnc_now) - _this;
private _due = hotwash_deaths select { _x select 0 <= _latest };
hotwash_deaths deleteRange [0, count _due];
{
    _x params ["_ms", "_victim", "_ride", "_suspects", "_crew"];
    private _blame = ["attacker", _suspects param [0, -1]];

    // The game names no weapon, so only a hit of the last second gives one. Hotwash traces a bleed-out to its wound.
    private _hitAt = _ms - 1000;
    private _isArmed = false;
    {
        private _hits = _x getOrDefault ["hits", createHashMap];
        {
            (_hits getOrDefault [_x, [0, ""]]) params ["_at", "_weapon", "_distance"];
            _isArmed = _isArmed || _weapon isNotEqualTo "";
            if (_weapon isNotEqualTo "" && _at >= _hitAt && _at <= _ms + 500) then {
                _hitAt = _at;
                _blame = ["attacker", _x, "weapon", _weapon, "distance", _distance];
            };
        } forEach (_crew + _suspects);
    } forEach [_ride, _victim];

    if (_isArmed) then { ["killsWithWeapon", 1] call hotwash_fnc_count };
    [_ms, ["type", "killed", "victim", _victim get "id"] + _blame] call hotwash_fnc_addEventAt;
} forEach _due;
