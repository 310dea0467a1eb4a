// [red, green, blue], each from 0 to 1 -> "#RRGGBB"
private _hex = "#";
for "_i" from 0 to 2 do {
    private _part = _this param [_i, 0];
    // A side's colour is an expression that reads the player's profile. Its last word is the default.
    if (_part isEqualType "") then {
        private _words = _part splitString "[], ()";
        _part = parseNumber (_words param [count _words - 1 max 0, "0"]);
    };
    private _byte = round (255 * (_part max 0 min 1));
    { _hex = _hex + ("0123456789ABCDEF" select [_x, 1]) } forEach [floor (_byte / 16), _byte mod 16];
};
_hex
