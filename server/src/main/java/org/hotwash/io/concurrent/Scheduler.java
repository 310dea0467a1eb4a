package org.hotwash.io.concurrent;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IORunnable;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs tasks later, or again and again. The JDK's own timer keeps a failure in a future that nobody reads, and never runs
 * that task again. This one logs the failure, and goes on. A task that is not due by the close is dropped.
 */
@SuppressWarnings("FutureReturnValueIgnored") // No task fails its future.
public final class Scheduler implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Scheduler.class);

    private final ScheduledThreadPoolExecutor timer;
    private final LogThrottle throttle = new LogThrottle();

    public Scheduler(String name, int threads) {
        timer = new ScheduledThreadPoolExecutor(threads, Threads.named(name), new ThreadPoolExecutor.DiscardPolicy());
        timer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    public void after(Duration delay, Runnable task) {
        timer.schedule(() -> Threads.runLogged(task), delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    /**
     * Runs the task at once, and then with this pause between runs.
     *
     * @param job completes "Cannot ..." in the log, at most once a minute
     */
    public void every(int pauseMs, String job, IORunnable task) {
        timer.scheduleWithFixedDelay(logged(job, task), 0, pauseMs, TimeUnit.MILLISECONDS);
    }

    /** As {@link #every}, but the time that a run takes does not put off the next. */
    public void atFixedRate(int periodMs, String job, IORunnable task) {
        timer.scheduleAtFixedRate(logged(job, task), 0, periodMs, TimeUnit.MILLISECONDS);
    }

    private Runnable logged(String job, IORunnable task) {
        Runnable explained = () -> {
            try {
                task.run();
            } catch (IOException | RuntimeException failure) {
                if (!isClosed() && throttle.allows(job)) {
                    boolean isBug = failure instanceof RuntimeException && failure.getCause() == null;
                    LOG.error("Cannot {}: {}", job, Failures.describe(failure), isBug ? failure : null);
                }
            }
        };
        return () -> Threads.runLogged(explained);
    }

    public boolean isClosed() {
        return timer.isShutdown();
    }

    /** Gives a running task a moment to finish, and does not interrupt it. */
    @Override
    public void close() {
        Threads.finish(timer);
    }

    /** Closes it, for tasks that may be interrupted. */
    public void interrupt() {
        timer.shutdownNow();
        close();
    }
}
