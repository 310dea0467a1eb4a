package org.hotwash.io.concurrent;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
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
        ScheduledExecutorService timer = Threads.timer("repeating");
        try (LogLines log = new LogLines()) {
            var repeating = timer.scheduleWithFixedDelay(this::runOutOfMemory, 0, 1, TimeUnit.MILLISECONDS);
            log.await("failed in the thread repeating-1");
            Eventually.until("three runs", () -> runs.get() >= 3 && !repeating.isDone());
        } finally {
            Threads.finish(timer);
        }
    }

    @Test
    void aSingleTaskAndAPlainThreadLogTheirFailures() {
        ScheduledExecutorService timer = Threads.timer("single");
        try (LogLines log = new LogLines()) {
            timer.execute(this::runOutOfMemory);
            Threads.named("plain").newThread(this::runOutOfMemory).start();
            log.await("failed in the thread single-1");
            log.await("failed in the thread plain-1");
        } finally {
            Threads.finish(timer);
        }
    }
}
