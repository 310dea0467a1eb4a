// Milliseconds. Queues a look at the mission's state every two seconds, and at the clock twice a minute.
if (_this >= hotwash_statusDue) then {
    hotwash_statusDue = _this + 30000;
    hotwash_chores pushBack ["clock", hotwash_fnc_noteClock, []];
};
if (_this < hotwash_missionDue) exitWith {};
hotwash_missionDue = _this + 2000;
hotwash_chores append [
    ["relations", hotwash_fnc_noteRelations, []],
    ["tickets", hotwash_fnc_noteTickets, []],
    ["sectors", hotwash_fnc_noteSectors, []],
    ["tasks", hotwash_fnc_noteTasks, []]
];
