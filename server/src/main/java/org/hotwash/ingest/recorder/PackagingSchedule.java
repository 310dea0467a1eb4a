package org.hotwash.ingest.recorder;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import org.apache.commons.io.function.IORunnable;
import org.hotwash.io.concurrent.Backoff;
import org.hotwash.io.file.Journal;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Update;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides when a session's parts are packaged and offered for publishing, one job at a time, and tries again after a
 * failure. The caller must hold the session's lock.
 */
final class PackagingSchedule {
    private static final Logger LOG = LoggerFactory.getLogger(PackagingSchedule.class);
    private static final int MAX_RETRY_DOUBLINGS = 7;

    /** The carry is kept so that closing the part need not read its journal again. An anonymised part is another part. */
    private record Build(Part part, long revision, List<Update> carry) {
        boolean hasAllOf(Part other) {
            return part.equals(other) && revision == other.summary().revision();
        }
    }

    private final Object sessionLock;
    private final SessionFolder folder;
    private final Timing timing;
    private final Packager packager;
    private @Nullable Build lastBuild;
    private long retryAt = Long.MIN_VALUE;
    private int failures;
    private String problem = "";
    private boolean busy;
    private boolean stopped;

    PackagingSchedule(Object sessionLock, SessionFolder folder, Timing timing, Packager packager) {
        this.sessionLock = sessionLock;
        this.folder = folder;
        this.timing = timing;
        this.packager = packager;
    }

    boolean isBusy() {
        return busy;
    }

    boolean isReady() {
        return !busy && timing.now() >= retryAt;
    }

    /** Why the last try failed, or empty. */
    String problem() {
        return problem;
    }

    /** From now on a job that ends changes nothing in the folder. */
    void stop() {
        stopped = true;
    }

    /** After {@code end}, the open part's package is built at once, and offered for publishing after a quiet wait. */
    void publishEnded(Executor workers, long silentMs) throws IOException {
        Part part = folder.open();
        boolean quiet = part.summary().isWhole() || silentMs >= timing.quiet().toMillis();
        if (lastBuild != null && lastBuild.hasAllOf(part)) {
            if (quiet) {
                packager.publish(part.recording().id());
                part.append(new JournalRecord.Published());
                succeeded();
            }
        } else if (quiet || lastBuild == null) {
            // Only the first build starts at once, lest each straggler cause another.
            Packager.Input input = Packager.Input.of(part, false);
            long revision = part.summary().revision();
            begin(workers, () -> {
                Build build = new Build(part, revision, packager.build(input));
                synchronized (sessionLock) {
                    lastBuild = build;
                }
            });
        }
    }

    /** Packages the oldest closed part if need be, and hands its state to the next. */
    void retireOldest(Executor workers, long msSinceCut) {
        boolean full = folder.isOldestFull();
        // A full part waits a moment for requests that were overtaken.
        if (full
                && msSinceCut < timing.quiet().toMillis()
                && !folder.open().summary().isWhole()
                && folder.parts().size() <= 2) {
            return;
        }
        folder.sealOldest();
        Part part = folder.oldest();
        Packager.Input input = Packager.Input.of(part, full);
        boolean publish = part.summary().awaitsPublishing();
        List<Update> known = lastBuild != null && lastBuild.hasAllOf(part) ? lastBuild.carry() : null;
        lastBuild = null;
        begin(workers, () -> {
            List<Update> carry;
            if (publish) {
                carry = packager.build(input);
                packager.publish(part.recording().id());
            } else {
                carry = known != null
                        ? known
                        : input.assemble(RecordingSink.DISCARD).carry();
            }
            retire(part, carry);
        });
    }

    /** The game needs the session's lock to go on sending, so the disk is waited for outside it. */
    private void retire(Part oldest, List<Update> carry) throws IOException {
        Journal successor;
        synchronized (sessionLock) {
            if (stopped) {
                return;
            }
            successor = folder.handOver(carry);
        }
        successor.sync();
        oldest.delete();
        synchronized (sessionLock) {
            folder.forgetOldest();
            succeeded();
        }
    }

    private void begin(Executor workers, IORunnable job) {
        busy = true;
        workers.execute(() -> {
            try {
                job.run();
            } catch (IOException | RuntimeException | Error failure) {
                synchronized (sessionLock) {
                    failed(failure);
                }
            } finally {
                synchronized (sessionLock) {
                    busy = false;
                }
            }
        });
    }

    private void succeeded() {
        failures = 0;
        problem = "";
    }

    void failed(Throwable failure) {
        if (stopped) {
            return;
        }
        Duration pause = Backoff.after(++failures, timing.retry(), MAX_RETRY_DOUBLINGS);
        retryAt = timing.now() + pause.toMillis();
        problem = Failures.describe(failure);
        LOG.error(
                "Could not finish {}: {}. Its journal is kept, and the next try is in {} s",
                folder.oldest().label(),
                problem,
                pause.toSeconds(),
                failure instanceof RuntimeException ? failure : null);
    }
}
