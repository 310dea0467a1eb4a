// [owner id, whether it is the server or a headless client] -> what is known of the machine
params ["_id", "_isHeadless"];
hotwash_machinesMet = hotwash_machinesMet + 1;
private _machine = createHashMapFromArray [
    ["id", _id], ["isHeadless", _isHeadless], ["idPrefix", format ["%1:", hotwash_machinesMet]], ["markerPrefix", ""],
    ["unit", objNull], ["uid", ""], ["side", "CIV"], ["markers", 0], ["told", false], ["gone", false],
    ["greetings", 0], ["greetedAt", -10], ["answered", false], ["heardAt", time], ["allowance", 1000]
];
hotwash_machines set [_id, _machine];
_machine
