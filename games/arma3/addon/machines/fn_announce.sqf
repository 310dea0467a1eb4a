// Text. Tells those who were told of the recording that it has ceased. They are told again when it goes on.
private _text = _this;
{
    if (_x get "told" && hotwash_withNotice) then { [_x get "id", _text] call hotwash_fnc_tell };
    _x set ["told", false];
} forEach values hotwash_machines;
