package org.hotwash.io.concurrent;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.LogLines;
import org.junit.jupiter.api.Test;

class ThreadsTest {
    private final AtomicInteger runs = new AtomicInteger();

    private void runOutOfMemory() {
        runs.incrementAndGet();
        throw new OutOfMemoryError("staged");
    }

    @Test
    void aRepeatingTaskThatFailsIsLoggedAndRunsAgain() {
        try (Scheduler timer = new Scheduler("repeating", 1);
                LogLines log = new LogLines()) {
            timer.every(1, "allocate", this::runOutOfMemory);
            log.await("failed in the thread repeating-1");
            Eventually.until("three runs", () -> runs.get() >= 3);
        }
    }

    @Test
    void aSingleTaskAndAPlainThreadLogTheirFailures() {
        try (Scheduler timer = new Scheduler("single", 1);
                LogLines log = new LogLines()) {
            timer.after(Duration.ZERO, this::runOutOfMemory);
            Threads.named("plain").newThread(this::runOutOfMemory).start();
            log.await("failed in the thread single-1");
            log.await("failed in the thread plain-1");
        }
    }
}
