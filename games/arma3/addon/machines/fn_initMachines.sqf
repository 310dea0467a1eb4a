// What the server knows of each machine, by its owner id, and the forms of their probes' reports.
hotwash_machines = createHashMap;
hotwash_machinesMet = 0;
// The server has a probe too, and its word holds for everything.
private _server = [2, true] call hotwash_fnc_addMachine;
_server set ["idPrefix", ""];
_server set ["answered", true];
hotwash_someUnheard = !hotwash_withProbe;

// A report is [kind, time, subject, ...]. Here each kind has the function that takes it, whether the subject is the
// netId of something that the machine must own, and the types of the rest.
hotwash_reportForms = createHashMapFromArray [
    ["shot", [hotwash_fnc_takeShot, true, ["", [], []]]],
    ["hit", [hotwash_fnc_takeHit, true, ["", "", 0, ""]]],
    ["blast", [hotwash_fnc_takeBlast, true, ["", [], 0]]],
    ["flight", [hotwash_fnc_takeFlight, true, ["", "", "", "", "", [], objNull]]],
    ["treatment", [hotwash_fnc_takeTreatment, true, ["", "", ""]]],
    ["marker", [hotwash_fnc_takeMarker, false, [[]]]],
    ["chat", [hotwash_fnc_takeChat, false, [0, [""]]]],
    ["zeus", [hotwash_fnc_takeZeus, false, ["", "", []]]]
];
