// [victim, source, instigator] -> the entities that the game names, likeliest first
params ["_victim", "_source", "_instigator"];
// A road kill has no instigator. When Zeus acts through a soldier, the soldier is the source.
private _named = [[_instigator, _source], [_source, _instigator]] select (_source isKindOf "CAManBase");
// A fall or a crash has the victim as its source.
if (_source isEqualTo _victim) then { _named = [_instigator] };
_named apply {
    (if (unitIsUAV _x) then { vehicle _x } else { _x }) call hotwash_fnc_entityOf
} select { _x get "id" >= 0 }
