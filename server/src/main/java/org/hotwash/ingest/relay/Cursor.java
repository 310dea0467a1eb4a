package org.hotwash.ingest.relay;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a client stands. The relay keeps nothing about its clients, so this says it all.
 *
 * @param spool the spool's id, since positions mean nothing in another
 * @param since where the client first joined; missions that were over by then are not for it
 */
record Cursor(String spool, long since, long position) {
    private static final Pattern FORM = Pattern.compile("(\\w{1,40}):(\\d{1,18}):(\\d{1,18})");

    static Optional<Cursor> parse(String text) {
        Matcher parts = FORM.matcher(text);
        return parts.matches()
                ? Optional.of(
                        new Cursor(parts.group(1), Long.parseLong(parts.group(2)), Long.parseLong(parts.group(3))))
                : Optional.empty();
    }

    Cursor at(long next) {
        return new Cursor(spool, since, next);
    }

    @Override
    public String toString() {
        return spool + ":" + since + ":" + position;
    }
}
