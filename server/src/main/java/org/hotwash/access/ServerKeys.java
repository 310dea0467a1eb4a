package org.hotwash.access;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The game servers' own keys, read anew each second. The feed never waits for the store, and outlasts its failure. */
public final class ServerKeys implements Supplier<Map<String, String>>, Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(ServerKeys.class);

    private final CredentialFile file;
    private final ScheduledExecutorService timer = Threads.timer("keys");
    private final LogThrottle throttle = new LogThrottle();
    private volatile Map<String, String> hashes;

    @SuppressWarnings("FutureReturnValueIgnored") // The task logs its own failures.
    public ServerKeys(CredentialFile file) throws IOException {
        this.file = file;
        hashes = file.serverKeys();
        timer.scheduleWithFixedDelay(this::read, 1, 1, TimeUnit.SECONDS);
    }

    private void read() {
        try {
            hashes = file.serverKeys();
        } catch (IOException | RuntimeException failure) {
            if (!timer.isShutdown() && throttle.allows("keys")) {
                LOG.error("Cannot read the game servers' keys, and keeps those it has: {}", Failures.describe(failure));
            }
        }
    }

    /** Hashes by name. */
    @Override
    public Map<String, String> get() {
        return hashes;
    }

    @Override
    public void close() {
        timer.shutdownNow();
        Threads.finish(timer);
    }
}
