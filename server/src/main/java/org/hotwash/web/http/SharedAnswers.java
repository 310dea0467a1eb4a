package org.hotwash.web.http;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.hotwash.io.concurrent.Futures;
import org.hotwash.io.concurrent.LruCache;
import org.hotwash.io.concurrent.SpareCores;
import org.hotwash.io.concurrent.Threads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes each costly answer once, for everyone who asks for it. Small answers are then kept in memory. A large one lasts
 * only while someone is fetching it, so no copy of a recording stays on the disk. Thread-safe.
 */
public final class SharedAnswers implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(SharedAnswers.class);
    private static final String AWAITED = Job.class.getName();
    private static final int MOST_UNDER_WAY = 40;

    /** What a key and its place in the cache take, at a generous guess. */
    private static final int OVERHEAD_BYTES = 500;

    /** Each kind has a queue and a cache of its own, so that none waits behind another or pushes it out. */
    public enum Kind {
        /** Only read from a file or a bucket. The other kinds are worked out, on the spare cores. */
        STORED(4, 16),
        TILE(1, 16),
        DEBRIEF(2, 16),
        REPORT(1, 8),
        EXPORT(1, 4),
        /** What a chat shows of a link. A sentence does not wait for the pictures. */
        SENTENCE(1, 1),
        PICTURE(1, 16),
        /** Its key cannot tell when it is out of date, so only those who asked before it was begun share it. */
        QUERY(1, 0),
        /** Of a running mission, and shared as a query is. */
        SO_FAR(2, 0);

        private final int threads;
        private final int keptMebibytes;

        Kind(int threads, int keptMebibytes) {
            this.threads = threads;
            this.keptMebibytes = keptMebibytes;
        }

        private boolean isFleeting() {
            return keptMebibytes == 0;
        }

        /** Whether visitors can ask for far more different ones than could be made in time. */
        private boolean isRationed() {
            return this == EXPORT || this == SENTENCE || this == PICTURE;
        }
    }

    private static final class Job {
        final List<?> key;
        final CompletableFuture<SharedAnswer> answer = new CompletableFuture<>();
        int requests;

        Job(List<?> key) {
            this.key = key;
        }
    }

    private final Path scratchFolder;
    private final Map<Kind, Lane> lanes = new EnumMap<>(Kind.class);

    public SharedAnswers(Path scratchFolder) {
        this.scratchFolder = scratchFolder;
        for (Kind kind : Kind.values()) {
            lanes.put(kind, new Lane(kind));
        }
    }

    public Path scratchFolder() {
        return scratchFolder;
    }

    /**
     * The key must hold all that the answer depends on, the caller's rights included. If the answer has yet to be made,
     * this does not return, and the whole handler runs again later. An answer that has become out of date by then has
     * another key, and so is not sent.
     */
    public SharedAnswer get(Context context, Kind kind, List<?> key, SharedAnswer.Maker maker) throws IOException {
        Job awaited = context.attribute(AWAITED);
        if (awaited != null && awaited.key.equals(key)) {
            return Futures.join(awaited.answer);
        }
        return requireNonNull(lanes.get(kind)).get(context, key, maker);
    }

    @Override
    public void close() {
        lanes.values().forEach(lane -> lane.threads.shutdownNow());
    }

    private final class Lane {
        private final Kind kind;
        private final ExecutorService threads;
        private final LruCache<List<?>, SharedAnswer> kept;
        private final Map<List<?>, Job> jobs = new HashMap<>();

        Lane(Kind kind) {
            this.kind = kind;
            threads = Threads.pool("answer-" + kind.name().toLowerCase(Locale.ROOT), kind.threads);
            kept = new LruCache<>((long) kind.keptMebibytes << 20, answer -> answer.length() + OVERHEAD_BYTES);
        }

        synchronized SharedAnswer get(Context context, List<?> key, SharedAnswer.Maker maker) {
            SharedAnswer known = kept.find(key);
            if (known != null) {
                return known;
            }
            Job job = jobs.computeIfAbsent(key, absent -> begin(key, maker));
            job.requests++;
            requireNonNull(Dispatcher.exchangeOf(context)).atEnd(() -> leave(job));
            context.attribute(AWAITED, job);
            throw new Dispatcher.NotYet(job.answer);
        }

        private Job begin(List<?> key, SharedAnswer.Maker maker) {
            if (kind.isRationed() && jobs.size() >= MOST_UNDER_WAY) {
                throw new Problem(
                        503,
                        "Different " + kind.name().toLowerCase(Locale.ROOT) + "s under way are at the limit of "
                                + MOST_UNDER_WAY + ". Try again in a minute.");
            }
            Job job = new Job(key);
            threads.execute(() -> make(job, maker));
            return job;
        }

        private void make(Job job, SharedAnswer.Maker maker) {
            try {
                if (!isWanted(job)) {
                    return;
                }
                SharedAnswer answer = kind == Kind.STORED
                        ? SharedAnswer.make(maker, scratchFolder)
                        : SpareCores.run(() -> SharedAnswer.make(maker, scratchFolder));
                made(job, answer);
            } catch (Throwable failure) {
                failed(job, failure);
            }
        }

        private synchronized boolean isWanted(Job job) {
            if (kind.isFleeting() || job.requests == 0) {
                jobs.remove(job.key);
            }
            return job.requests > 0;
        }

        private synchronized void made(Job job, SharedAnswer answer) {
            if (!kind.isFleeting() && answer.file() == null) {
                jobs.remove(job.key);
                kept.keep(job.key, answer);
            }
            job.answer.complete(answer);
            closeIfUnused(job);
        }

        private synchronized void failed(Job job, Throwable failure) {
            jobs.remove(job.key, job);
            job.answer.completeExceptionally(failure);
        }

        private synchronized void leave(Job job) {
            job.requests--;
            closeIfUnused(job);
        }

        private void closeIfUnused(Job job) {
            if (job.requests == 0 && job.answer.isDone() && !job.answer.isCompletedExceptionally()) {
                jobs.remove(job.key, job);
                try {
                    job.answer.join().close();
                } catch (IOException unclosed) {
                    LOG.debug("A scratch file stays until the next start", unclosed);
                }
            }
        }
    }
}
