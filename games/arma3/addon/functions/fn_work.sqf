// [queue, the frames over which to spread it]. Each job is taken off first, so that one which fails is not run again.
params ["_queue", "_frames"];
for "_turn" from 1 to ceil (count _queue / (_frames max 1)) do {
    (_queue deleteAt 0) params ["_part", "_function", "_argument"];
    if !(_part in hotwash_switchedOff) then {
        hotwash_runningPart = _part;
        _argument call _function;
        hotwash_runningPart = "";
    };
};
