package org.hotwash.cli;

import java.time.Duration;
import java.util.Locale;

/** Keeps users' text from steering a terminal. */
final class Terminal {
    private Terminal() {}

    static String plain(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    /** As {@code 1:35:00}. */
    static String clock(Duration time) {
        return String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }
}
