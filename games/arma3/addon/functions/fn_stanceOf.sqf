// Unit on foot -> its stance in the feed, which is 0 if it is unknown
private _stance = (["STAND", "CROUCH", "PRONE"] find stance _this) + 1;
if (_stance > 0) exitWith { _stance };
private _pose = toLower pose _this;
[0, 4] select ("swimming" in _pose || "diving" in _pose)
