package org.hotwash.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** Lets threads and processes take turns at a short piece of work. It is re-entrant. */
public final class SharedLock {
    /** A file lock belongs to the whole process, so threads take turns here first. */
    private static final Set<Path> HELD = new HashSet<>();

    /** Work that may fail. */
    public interface Work<T> {
        T run() throws IOException;
    }

    private final Path file;

    private SharedLock(Path file) {
        this.file = file.toAbsolutePath().normalize();
    }

    /** The lock under which the server and the commands change what a data folder holds. */
    public static SharedLock ofData(Path dataFolder) {
        return new SharedLock(dataFolder.resolve("catalog.lock"));
    }

    public <T> T holding(Work<T> work) throws IOException {
        synchronized (HELD) {
            if (!HELD.add(file)) {
                return work.run();
            }
            // Closing the channel releases the lock.
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                return work.run();
            } finally {
                HELD.remove(file);
            }
        }
    }
}
