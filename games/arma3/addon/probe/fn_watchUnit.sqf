// Unit. The variable holds the unit itself, because a respawned one inherits its corpse's variables.
if (isNull _this || { _this getVariable ["hotwash_watched", objNull] isEqualTo _this }) exitWith {};
_this setVariable ["hotwash_watched", _this];
_this addEventHandler ["FiredMan", {
    params ["_body", "", "", "", "", "", "_projectile"];
    if (!local _body || isNull _projectile) exitWith {};
    // It may have inherited the handler too.
    if (_projectile getVariable ["hotwash_firer", objNull] isEqualTo _body) exitWith {
        _body removeEventHandler ["FiredMan", _thisEventHandler]
    };
    _projectile setVariable ["hotwash_firer", _body];
    _this call hotwash_fnc_onFired;
}];
