// [request, value if there is no answer] -> the extension's value. What it has to say goes into the game's log.
params ["_request", "_fallback"];

private _answer = "hotwash" callExtension _request;
if (_answer isEqualTo "") exitWith {
    diag_log text "[Hotwash] The extension does not answer. Is this the 64-bit server, with hotwash_x64 in @hotwash?";
    _fallback
};
(parseSimpleArray _answer) params ["_value", "_lines"];
{ diag_log text ("[Hotwash] " + _x) } forEach _lines;
_value
