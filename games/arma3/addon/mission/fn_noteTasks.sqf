// The tasks of the game's framework. Each belongs to the sides whose players have had it.
// One player stands for each group, since a task for one person is rare.
private _groups = [];
private _players = allPlayers select {
    side group _x call hotwash_fnc_factionOf != "" && { _groups pushBackUnique group _x >= 0 }
};
{
    private _side = str side group _x;
    {
        private _sides = hotwash_taskSides getOrDefault [_x, []];
        _sides pushBackUnique _side;
        hotwash_taskSides set [_x, _sides];
    } forEach (_x call BIS_fnc_tasksUnit);
} forEach _players;
["tasks", hotwash_fnc_noteTask, keys hotwash_taskSides, 4] call hotwash_fnc_queueEach;
