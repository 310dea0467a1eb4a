// Milliseconds. Sends the frame: the rows and profiles that have changed, and who is gone.
call hotwash_fnc_declare;
["frames", [
    "frameNum", hotwash_frame,
    "ms", _this,
    "scale", 10,
    "rows", hotwash_rows,
    "changes", hotwash_changes,
    "removed", hotwash_removed
]] call hotwash_fnc_send;
["rows", count hotwash_rows] call hotwash_fnc_count;

if (hotwash_removed isEqualTo []) exitWith {};
private _removed = hotwash_removed;
hotwash_removed = [];
hotwash_entities = hotwash_entities select { !(_x get "id" in _removed) };
