// netId -> the entity, even if its object has been deleted
if (_this in hotwash_met) then { hotwash_met get _this } else { objectFromNetId _this call hotwash_fnc_entityOf }
