package org.hotwash.cli;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.hotwash.storage.Failures;
import org.hotwash.storage.LogThrottle;
import org.hotwash.storage.Mirror;
import org.hotwash.storage.Threads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps this machine's maps and the bucket's alike while a server runs. */
final class MapSharing implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(MapSharing.class);

    private final ScheduledExecutorService timer = Threads.timer("maps");
    private final LogThrottle throttle = new LogThrottle();

    @SuppressWarnings("FutureReturnValueIgnored") // The tasks log their own failures.
    MapSharing(List<Mirror> mirrors) {
        mirrors.forEach(mirror -> timer.scheduleWithFixedDelay(() -> follow(mirror), 0, 1, TimeUnit.SECONDS));
    }

    private void follow(Mirror mirror) {
        try {
            mirror.syncIfChanged();
        } catch (IOException | RuntimeException failure) {
            if (!timer.isShutdown() && throttle.allows("maps")) {
                LOG.error("Cannot share the maps: {}", Failures.describe(failure));
            }
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
        Threads.finish(timer);
    }
}
