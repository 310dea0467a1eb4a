// [kind, time, subject, ...]. It goes with the next batch.
if (count hotwash_reports < 1000) then {
    hotwash_reports pushBack _this
} else {
    hotwash_reportsDropped = hotwash_reportsDropped + 1
};
