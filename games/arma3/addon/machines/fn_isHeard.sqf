// Owner id -> whether that machine's probe is reporting. An idle one still does so every ten seconds.
_this <= 2 || { _this in hotwash_machines && {
    private _machine = hotwash_machines get _this;
    _machine get "answered" && time < (_machine get "heardAt") + 30
} }
