// [kind, keys and values in turn].
// The extension makes it JSON, in which an array that begins with a string is an object.
// A list of strings therefore begins with an empty one, which is left out.
params ["_kind", "_body"];

// Otherwise numbers keep six figures, which milliseconds outgrow in 17 minutes.
toFixed 3;
private _request = _kind + str _body;
toFixed -1;

if ([_request, false] call hotwash_fnc_extension) then { hotwash_mustResend = true };
