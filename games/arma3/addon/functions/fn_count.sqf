// [name, amount], for the diagnostics
params ["_name", "_amount"];
hotwash_counts set [_name, (hotwash_counts getOrDefault [_name, 0]) + _amount];
