// A probe's report of a player's marker, whose properties are [] once it is gone. -> whether it is sound
params ["_machine", "", "_name", "_properties"];
private _id = toLower _name;
private _prefix = toLower (_machine get "markerPrefix");
private _isOwn = _prefix isNotEqualTo "" && _id select [0, count _prefix] isEqualTo _prefix;
private _known = hotwash_playersMarkers getOrDefault [_id, []];

// Everyone in the channel reports a deletion. Once the author has left, the word of their side will do.
if (_properties isEqualTo []) exitWith {
    if (_known isEqualTo []) exitWith { true };
    private _author = _known select 0;
    if (_isOwn || (_author get "gone" && _author get "side" == _machine get "side")) then {
        hotwash_playersMarkers deleteAt _id;
        _author set ["markers", (_author get "markers") - 1];
        _name call hotwash_fnc_touchMarker;
    };
    true
};

if !(_isOwn && _properties isEqualTypeArray ["", "", "", "", "", 0, 0, [], [], []]) exitWith { false };
_properties params ["", "", "", "", "", "_alpha", "_direction", "_size", "_position", "_path"];
if !(count _size == 2 && count _position == 2 && count _path <= 1000 && {
    ([_alpha, _direction] + _size + _position + _path) call hotwash_fnc_areNumbers
}) exitWith { false };
if (markerColor _name isNotEqualTo "") exitWith { true };
if (_known isEqualTo [] && _machine get "markers" >= 500) exitWith { false };

if (_known isEqualTo []) then {
    _machine set ["markers", (_machine get "markers") + 1];
    hotwash_markerAuthors set [_id, [netId (_machine get "unit"), _machine get "side"]];
};
private _clipped = _properties apply { if (_x isEqualType "") then { _x select [0, 500] } else { _x } };
hotwash_playersMarkers set [_id, [_machine, _clipped]];
_name call hotwash_fnc_touchMarker;
true
