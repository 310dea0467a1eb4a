// Runs before the mission's own scripts, which may call ATH_fnc_relay at once.
if (!isServer || !isMultiplayer) exitWith {};

private _settings = ["open", []] call hotwash_fnc_extension;
if (_settings isEqualTo []) exitWith {
    diag_log text "[Hotwash] This mission is not recorded.";
};
hotwash_intervalMs = _settings select 0;
hotwash_serverId = _settings select 1;
hotwash_tag = _settings select 2;

hotwash_open = true;
// The mission's time at frame 0, and the latest frame. Both are -1 during the briefing.
hotwash_origin = -1;
hotwash_frame = -1;
hotwash_mustResend = false;
hotwash_statusDue = 0;
hotwash_commands = [];

hotwash_lastId = 0;
hotwash_arrivals = [];
hotwash_entities = [];
hotwash_removed = [];

hotwash_events = [];
hotwash_shotsInFlight = [];
hotwash_players = createHashMap;

// Each marker as it was last sent, or [] once it is gone.
hotwash_markers = createHashMap;
hotwash_markerAuthors = createHashMap;
hotwash_touchedMarkers = createHashMap;
hotwash_unsweptMarkers = [];

// Taken now, before any of the mission's scripts can have changed a height.
hotwash_terrain = call hotwash_fnc_fingerprint;
hotwash_surveying = false;
hotwash_jobs = [];

call hotwash_fnc_listen;
