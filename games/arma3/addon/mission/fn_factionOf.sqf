// A side, or its name -> its key in the feed, or "" for anything else
private _key = toUpper format ["%1", _this];
["", _key] select (_key in ["WEST", "EAST", "GUER", "CIV"])
