// UID -> whether it is a person's. The server itself has none, and a headless client's begins with HC.
_this isNotEqualTo "" && _this select [0, 2] != "HC"
