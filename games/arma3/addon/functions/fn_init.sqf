// Runs before the mission's own scripts, which may call the mod at once.
if (!isServer || !isMultiplayer) exitWith {};
if !(call hotwash_fnc_open) exitWith {};

private _settings = ["settings", []] call hotwash_fnc_extension;
hotwash_withSurvey = _settings select 0;
hotwash_withProbe = _settings select 1;
hotwash_withChat = _settings select 2;
hotwash_withNotice = _settings select 3;
hotwash_leastPlayers = _settings select 4;
// ACE's fast-rope fittings are helicopters to the game, and a jettisoned canopy is a plane.
hotwash_excludedClasses = ["ACE_friesBase", "Plane_Canopy_Base_F"] + (_settings select 5 splitString ", ");
hotwash_excludedMarkers = ["ace_bft_", "rscattribute", "systemmarker_"];
hotwash_excludedMarkers append (toLower (_settings select 6) splitString ", ");

hotwash_over = false;
hotwash_commands = [];
hotwash_classes = createHashMap;
hotwash_nobody = createHashMapFromArray [["id", -1]];
hotwash_players = createHashMap;
hotwash_markerAuthors = createHashMap;
// The markers that only players' machines have, each as [the machine that told of it, its properties].
hotwash_playersMarkers = createHashMap;

// Queues of [part, function, argument]: the work of one recorded frame, and what other machines have sent.
hotwash_chores = [];
hotwash_inbox = [];
hotwash_runningPart = "";
hotwash_switchedOff = [];

hotwash_counts = createHashMap;
hotwash_deathsSeen = [];
hotwash_ticks = 0;
hotwash_secondsSpent = 0;
hotwash_worstTick = 0;
hotwash_diagnosticsDue = 60;

// Taken now, before any of the mission's scripts can have changed a height.
hotwash_terrain = call hotwash_fnc_fingerprint;
hotwash_surveyed = false;

call hotwash_fnc_initMachines;
call hotwash_fnc_listen;
call hotwash_fnc_sendDiagnostics;

// Missions made for OCAP2 call these. Where OCAP2 is loaded too, the names are its own.
if (["ocap", "ocap_recorder"] findIf { isClass (configFile >> "CfgPatches" >> _x) } < 0) then {
    OCAP_fnc_exportData = hotwash_fnc_ocapExport;
    OCAP_recorder_fnc_exportData = hotwash_fnc_ocapExport;
    OCAP_recorder_fnc_handleCustomEvent = hotwash_fnc_ocapEvent;
};
