// Machine -> the name and UID of its player, as keys and values
private _uid = _this get "uid";
["name", hotwash_players getOrDefault [_uid, ""], "uid", _uid]
