package org.hotwash.library;

import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.hotwash.io.concurrent.Scheduler;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Watches the archive folder and applies retention, on a thread of its own. */
public final class ArchiveWatcher implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(ArchiveWatcher.class);
    /** A file that is overwritten in place, or one on a network share, may leave the folder's own time as it was. */
    private static final int FULL_LOOK_EVERY_SECONDS = 60;

    private final Library library;
    private final Retention retention;
    private final ArchiveScanner scanner;
    private final Scheduler timer = new Scheduler("library", 1);
    private List<Object> folderSeen = List.of();
    private boolean lookAgain;
    private int seconds;

    public ArchiveWatcher(Library library, Retention retention) {
        this.library = library;
        this.retention = retention;
        scanner = new ArchiveScanner(library, complaint -> LOG.warn("Not in the library: {}", complaint));
        timer.every(1000, "look after the archive folder", this::look);
    }

    private void look() throws IOException {
        List<Object> folder = library.changeMark();
        boolean changed = !folder.equals(folderSeen);
        if (changed || lookAgain || ++seconds % FULL_LOOK_EVERY_SECONDS == 0 || scanner.hasRetries()) {
            // Once more after a change, since a second one within the clock's step leaves the same time.
            lookAgain = changed;
            folderSeen = folder;
            library.fillReserve();
            scanner.scan(false);
            retention.apply(library, Instant.now());
        }
    }

    @Override
    public void close() {
        timer.interrupt();
    }
}
