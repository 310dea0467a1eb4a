// [word, array of whole numbers and texts]. The survey ends if the extension will not take it.
params ["_word", "_body"];

toFixed 0;
private _request = "survey " + _word + str _body;
toFixed -1;

hotwash_surveying = [_request, false] call hotwash_fnc_extension;
