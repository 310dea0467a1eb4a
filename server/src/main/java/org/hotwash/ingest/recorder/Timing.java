package org.hotwash.ingest.recorder;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * How long the recorder waits.
 *
 * @param sessionTimeout the silence after which a mission counts as over
 * @param quiet the silence after {@code end} that shows that no stragglers are left
 * @param retry the pause after packaging or an upload has failed, which doubles with each further failure
 * @param clock a monotonic clock in milliseconds, so that setting the machine's time ends no mission
 */
public record Timing(Duration sessionTimeout, Duration quiet, Duration retry, LongSupplier clock) {
    /** How long a game can go on with a session after its last message. */
    static final Duration RESUMABLE_FOR = Duration.ofDays(30);

    /** How long a running game may take to be heard. The mods send at least once a minute, and retry within another. */
    static final Duration GRACE = Duration.ofMinutes(3);

    public static Timing of(Duration sessionTimeout) {
        return new Timing(
                sessionTimeout, Duration.ofSeconds(2), Duration.ofSeconds(1), () -> System.nanoTime() / 1_000_000);
    }

    long now() {
        return clock.getAsLong();
    }

    /** What is left of a session's timeout after a restart: at least enough for its game to send a backlog. */
    long timeoutAfterRestart(long silentMs) {
        long timeout = sessionTimeout.toMillis();
        return Math.min(timeout, Math.max(timeout - silentMs, GRACE.toMillis()));
    }
}
