package org.hotwash.io.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.io.function.IOSupplier;

/** A lock among the processes of one machine. */
record LockFile(Path file) implements SharedLock {
    /** A file lock belongs to the whole process, so threads take turns here first. */
    private static final Map<Path, ReentrantLock> TURNS = new ConcurrentHashMap<>();

    @Override
    public <T> T holding(IOSupplier<T> work) throws IOException {
        ReentrantLock turn = TURNS.computeIfAbsent(file, absent -> new ReentrantLock(true));
        turn.lock();
        try {
            if (turn.getHoldCount() > 1) {
                return work.get();
            }
            // Closing the channel releases the lock.
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                return work.get();
            }
        } finally {
            turn.unlock();
        }
    }
}
