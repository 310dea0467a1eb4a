package org.hotwash.io.concurrent;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps heavy work for visitors off one core, which is left for the feed. Jobs take short turns on the other cores, so
 * a small job does not wait for the end of a large one.
 */
public final class SpareCores {
    private static final long TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** After this a job takes one turn anyway, because the job before it may be waiting for a disk or a lock. */
    private static final long TIMEOUT_MS = 400;

    private static final Semaphore CORES =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() - 1), true);
    private static final ThreadLocal<@Nullable Turn> TURN = new ThreadLocal<>();
    private static final ThreadLocal<@Nullable Long> DEADLINE = new ThreadLocal<>();

    /** Work has been stopped at its time limit. */
    public static final class OutOfTime extends RuntimeException {}

    private record Turn(boolean hasCore, long since) {}

    /** Work, or a wait. */
    public interface Job<T, E extends Exception> {
        T run() throws E;
    }

    private SpareCores() {}

    public static <T, E extends Exception> T run(Job<T, E> work) throws E {
        take();
        try {
            return work.run();
        } finally {
            give();
        }
    }

    /** The first {@link #giveWay} after the limit throws {@link OutOfTime}. */
    public static <T, E extends Exception> T runWithin(Duration limit, Job<T, E> work) throws E {
        DEADLINE.set(System.nanoTime() + limit.toNanos());
        try {
            return run(work);
        } finally {
            DEADLINE.remove();
        }
    }

    /** Whether this thread is within {@link #run}, and so must not spread its work over more cores. */
    public static boolean isInUse() {
        return TURN.get() != null;
    }

    /** Long work calls this between its steps. It does nothing outside {@link #run}. */
    public static void giveWay() {
        Turn turn = TURN.get();
        if (turn == null) {
            return;
        }
        long now = System.nanoTime();
        Long deadline = DEADLINE.get();
        if (deadline != null && now - deadline > 0) {
            throw new OutOfTime();
        } else if (now - turn.since() > TURN_NANOS) {
            give();
            take();
        }
    }

    /** Lets others have the core while this thread waits. */
    static <T, E extends Exception> T await(Job<T, E> wait) throws E {
        if (!isInUse()) {
            return wait.run();
        }
        give();
        try {
            return wait.run();
        } finally {
            take();
        }
    }

    private static void take() {
        boolean hasCore = false;
        try {
            hasCore = CORES.tryAcquire(TIMEOUT_MS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        TURN.set(new Turn(hasCore, System.nanoTime()));
    }

    private static void give() {
        Turn turn = TURN.get();
        TURN.remove();
        if (turn != null && turn.hasCore()) {
            CORES.release();
        }
    }
}
