// Prepares a recording, of which a mission may have several. -> whether the extension will take it
private _settings = ["open", []] call hotwash_fnc_extension;
if (_settings isEqualTo []) exitWith {
    diag_log text "[Hotwash] This mission is not recorded.";
    false
};
hotwash_intervalMs = _settings select 0;
hotwash_serverId = [_settings select 1, serverName] select (_settings select 1 isEqualTo "");
hotwash_tag = _settings select 2;
// A profile is read every fifth frame, but at most once a second and at least every five.
hotwash_profileTurns = ceil (1000 / hotwash_intervalMs) max (5 min ceil (5000 / hotwash_intervalMs));

hotwash_open = true;
hotwash_paused = false;
// The mission's time at frame 0, the latest frame, and the time at which a stop takes effect. Each is -1 until then.
hotwash_origin = -1;
hotwash_frame = -1;
hotwash_stopAt = -1;
hotwash_mustResend = false;
hotwash_hasOutcome = false;
hotwash_statusDue = 0;
hotwash_missionDue = 0;
hotwash_greetingDue = 0;

hotwash_lastId = 0;
// By netId, and not in a variable of the object, which a respawned unit would inherit from its corpse.
hotwash_met = createHashMap;
hotwash_entities = [];
hotwash_arrivals = [];
hotwash_removed = [];
hotwash_events = [];
hotwash_deaths = [];

// The event that holds for each relation, sector, task, counter and resting projectile.
hotwash_states = createHashMap;
hotwash_resting = createHashMap;
hotwash_sectorOwners = createHashMap;
hotwash_taskSides = createHashMap;

// Each marker as it was last sent, or [] once it is gone.
hotwash_markers = createHashMap;
hotwash_touchedMarkers = createHashMap;
hotwash_unsweptMarkers = [];

hotwash_surveying = false;
hotwash_jobs = [];
true
