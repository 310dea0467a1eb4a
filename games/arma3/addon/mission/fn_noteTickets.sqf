// The game gives -1 where there are none. Those of the whole mission belong to no side.
{
    private _tickets = [_x] call BIS_fnc_respawnTickets;
    if (_tickets >= 0) then { ["tickets", _x, _tickets] call hotwash_fnc_counter };
} forEach [west, east, independent, missionNamespace];
