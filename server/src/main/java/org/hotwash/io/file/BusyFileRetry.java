package org.hotwash.io.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.io.concurrent.Threads;

/**
 * Waits out whoever has a file open. Windows refuses to replace or delete one meanwhile, whether the reader is a request
 * of ours, a virus scanner or a backup.
 */
record BusyFileRetry(Duration limit) {
    /** Other systems refuse only for reasons that do not pass. */
    static final BusyFileRetry HERE = new BusyFileRetry(
            System.getProperty("os.name", "").startsWith("Windows") ? Duration.ofSeconds(5) : Duration.ZERO);

    /** Short, so as to find a gap between one reader and the next. */
    private static final Duration PAUSE = Duration.ofMillis(10);

    <T> T with(IOSupplier<T> change) throws IOException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (true) {
            try {
                return change.get();
            } catch (FileSystemException refusal) {
                if (!mayPass(refusal) || System.nanoTime() - deadline >= 0) {
                    throw refusal;
                }
                Threads.sleep(PAUSE);
            }
        }
    }

    /** A sharing violation has no class of its own, and its message is in the system's language. */
    private static boolean mayPass(FileSystemException refusal) {
        return refusal instanceof AccessDeniedException || refusal.getClass() == FileSystemException.class;
    }
}
