// Sends one batch, which is empty only every ten seconds.
{
    private _properties = _x call hotwash_fnc_readMarker;
    if (_properties isNotEqualTo []) then { _properties set [9, _properties select 9 select [0, 1000]] };
    ["marker", time, _x, _properties] call hotwash_fnc_report;
} forEach (hotwash_markersToReport select [0, 10]);
hotwash_markersToReport deleteRange [0, 10];
if (hotwash_reports isEqualTo [] && time < hotwash_reportedAt + 10) exitWith {};

private _batch = [[clientOwner, 2] select isServer, time, hotwash_reportsDropped, hotwash_reports select [0, 250]];
hotwash_reports deleteRange [0, 250];
hotwash_reportsDropped = 0;
hotwash_reportedAt = time;
if (isServer) then { _batch call hotwash_fnc_receive } else { _batch remoteExecCall ["hotwash_fnc_receive", 2] };
