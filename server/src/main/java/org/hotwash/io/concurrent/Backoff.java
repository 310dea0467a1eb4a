package org.hotwash.io.concurrent;

import java.time.Duration;

/** The pause before trying again, which doubles with each failure in a row. */
public final class Backoff {
    private Backoff() {}

    /** The first pause follows one failure. None is longer than it, doubled this many times. */
    public static Duration after(int failures, Duration first, int mostDoublings) {
        return first.multipliedBy(1L << Math.max(0, Math.min(failures - 1, mostDoublings)));
    }
}
