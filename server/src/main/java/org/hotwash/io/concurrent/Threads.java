package org.hotwash.io.concurrent;

import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.hotwash.io.log.LogThrottle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Background threads that have names, log whatever their tasks throw, and never keep the process alive. */
public final class Threads {
    private static final Logger LOG = LoggerFactory.getLogger(Threads.class);
    private static final LogThrottle THROTTLE = new LogThrottle();
    private static final int TIMEOUT_SECONDS = 3;

    private Threads() {}

    public static ThreadFactory named(String name) {
        AtomicInteger count = new AtomicInteger();
        return task -> {
            Thread thread = new Thread(task, name + "-" + count.incrementAndGet());
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler((failed, failure) -> report(failure));
            return thread;
        };
    }

    /** Its threads are made as they are needed, and end when idle. A task that comes after the shutdown is dropped. */
    public static ExecutorService pool(String name, int threads) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads,
                threads,
                1,
                TimeUnit.MINUTES,
                new LinkedBlockingQueue<>(),
                named(name),
                new ThreadPoolExecutor.DiscardPolicy());
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    /** For one round of a loop that must outlive any failure, a full heap included. */
    public static void runLogged(Runnable task) {
        try {
            task.run();
        } catch (Throwable failure) {
            report(failure);
        }
    }

    private static void report(Throwable failure) {
        try {
            String thread = Thread.currentThread().getName();
            if (THROTTLE.allows(thread + failure.getClass())) {
                LOG.error("A background task failed in the thread {}", thread, failure);
            }
        } catch (OutOfMemoryError stillFull) {
            // Logging needs memory too. The task must run again all the same.
        }
    }

    public static void sleep(Duration time) throws InterruptedIOException {
        try {
            TimeUnit.NANOSECONDS.sleep(time.toNanos());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    /** Takes no more tasks, and waits briefly for those that are running. */
    public static void finish(ExecutorService executor) {
        executor.shutdown();
        try {
            executor.awaitTermination(TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
