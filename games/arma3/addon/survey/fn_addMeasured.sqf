// [key of one of the piece's lists, items]. For the steps of hotwash_fnc_survey, which owns _measured.
params ["_key", "_items"];
if (_key in _measured) then { (_measured get _key) append _items } else { _measured set [_key, _items] };
