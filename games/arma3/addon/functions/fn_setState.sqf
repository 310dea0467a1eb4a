// [subject, the event that holds from now on, the event that tells of the change if that is another, its time]
params ["_subject", "_state", ["_news", []], ["_ms", call hotwash_fnc_now]];
if (_state isEqualTo (hotwash_states getOrDefault [_subject, []])) exitWith {};
hotwash_states set [_subject, _state];
[_ms, [_news, _state] select (_news isEqualTo [])] call hotwash_fnc_addEventAt;
