package org.hotwash.io.database;

import java.io.Closeable;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds the latest value of each key until the database has taken it, which on a full disk may be much later. Thread-safe. */
public final class PendingWrites<V> implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(PendingWrites.class);
    private static final int RETRY_SECONDS = 5;

    private final String what;
    private final BiConsumer<String, V> writer;
    private final Map<String, V> pending = new ConcurrentHashMap<>();
    private final LogThrottle throttle = new LogThrottle();
    private final Scheduler timer;

    /** @param what names the values, for the log */
    public PendingWrites(String what, BiConsumer<String, V> writer) {
        this.what = what;
        this.writer = writer;
        timer = new Scheduler(what, 1);
        timer.every(RETRY_SECONDS * 1000, "store " + what, this::flush);
    }

    /** Returns once it has been written, or has failed to be. */
    public void write(String key, V value) {
        pending.put(key, value);
        flush();
    }

    /** Returns at once. */
    public void writeSoon(String key, V value) {
        if (pending.put(key, value) == null) {
            timer.after(Duration.ZERO, this::flush);
        }
    }

    /** Empty once it is in the database. */
    public Optional<V> get(String key) {
        return Optional.ofNullable(pending.get(key));
    }

    private synchronized void flush() {
        try {
            while (!pending.isEmpty()) {
                pending.forEach((key, value) -> {
                    writer.accept(key, value);
                    pending.remove(key, value);
                });
            }
        } catch (JdbiException failure) {
            if (throttle.allows(what)) {
                LOG.warn(
                        "Cannot store {}, so they are kept in memory for now: {}",
                        what,
                        Failures.describe(Failures.rootOf(failure)));
            }
        }
    }

    @Override
    public void close() {
        timer.close();
        flush();
    }
}
