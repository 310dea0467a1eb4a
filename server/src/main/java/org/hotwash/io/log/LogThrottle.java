package org.hotwash.io.log;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Lets each kind of complaint into the log once a minute, since a game repeats its mistake with every frame. */
public final class LogThrottle {
    private static final int KINDS_A_MINUTE = 50;

    private final Set<String> logged = new HashSet<>();
    private long since = System.nanoTime();

    public synchronized boolean allows(String kind) {
        if (System.nanoTime() - since > TimeUnit.MINUTES.toNanos(1)) {
            logged.clear();
            since = System.nanoTime();
        }
        return logged.size() < KINDS_A_MINUTE && logged.add(kind);
    }
}
