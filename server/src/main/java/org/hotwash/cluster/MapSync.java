package org.hotwash.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps this machine's maps and the bucket's alike while a server runs. */
public final class MapSync implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(MapSync.class);

    private final ScheduledExecutorService timer = Threads.timer("maps");
    private final LogThrottle throttle = new LogThrottle();

    @SuppressWarnings("FutureReturnValueIgnored") // The tasks log their own failures.
    public MapSync(List<FolderMirror> mirrors) {
        mirrors.forEach(mirror -> timer.scheduleWithFixedDelay(() -> follow(mirror), 0, 1, TimeUnit.SECONDS));
    }

    private void follow(FolderMirror mirror) {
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
