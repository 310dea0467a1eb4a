package org.hotwash.ingest.recorder;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Update;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One mission as a game server sends it: it journals the messages, and decides when a part is due to be packaged.
 *
 * <p>After {@code end}, the package is built at once, and offered for publishing after a quiet wait. The journal
 * stays for the session timeout, so that late data can still join. After the timeout the part closes, and whatever comes
 * next begins another. It also closes when it is superseded, or full. All state is guarded by the session's own lock,
 * which the slow work never holds.
 */
final class Session {
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);
    private static final int MAX_RETRY_DOUBLINGS = 7;

    private interface Job {
        void run() throws IOException;
    }

    private final SessionFolder folder;
    private final Timing timing;
    private final Packager packager;
    private long lastHeard;
    private long silentBeforeLoading;
    private long timesOutAt;
    private long retryAt;
    private long cutAt;
    private int failures;
    private String problem = "";
    private boolean busy;
    private boolean unloaded;
    private boolean sharesId;
    /** Of the open part, when its package was last built. 0 if it has none. */
    private long builtRevision;

    Session(SessionFolder folder, Timing timing, Packager packager) {
        this.folder = folder;
        this.timing = timing;
        this.packager = packager;
        lastHeard = timing.now();
        retryAt = lastHeard;
        cutAt = lastHeard;
        silentBeforeLoading = Math.max(0, System.currentTimeMillis() - summary().lastReceivedAt());
        timesOutAt = lastHeard + timing.timeoutAfterRestart(silentBeforeLoading);
    }

    /** False if the session has just left memory, and must be looked up again. */
    synchronized boolean receive(List<FeedMessage> messages) throws Refusal, IOException {
        if (unloaded) {
            return false;
        }
        JournalSummary summary = summary();
        List<FeedMessage> fresh = summary.admit(messages);
        if (summary.opened().missionOver() && fresh.stream().anyMatch(message -> !message.isNumbered())) {
            throw Refusal.unknownSession();
        }
        // Before the write, so that a game is not timed out while it retries against a full disk.
        lastHeard = timing.now();
        timesOutAt = lastHeard + timing.sessionTimeout().toMillis();
        silentBeforeLoading = 0;
        if (fresh.isEmpty()
                && summary.hasStarted()
                && !summary.isMissionOver()
                && (summary.revision() == 0 || summary.isSuperseded())) {
            // Even a heartbeat shows that the mission is running again, which closes the part before to visitors.
            journalOwn(List.of());
            LOG.info("Mission goes on: {}", label());
        }
        for (FeedMessage message : fresh) {
            int cut = summary().hasEnded() ? 0 : folder.open().cutBefore(message);
            if (cut > 0) {
                folder.beginNextPart(cut);
                cutAt = lastHeard;
            } else if (summary().hasEnded() && !folder.open().hasRoomFor(message)) {
                closePart();
            }
            journal(message);
        }
        return true;
    }

    private void journalOwn(List<FeedMessage> messages) throws IOException {
        folder.open().append(new JournalRecord.Received(System.currentTimeMillis(), messages));
    }

    private void journal(FeedMessage message) throws Refusal, IOException {
        Part part = folder.open();
        JournalSummary summary = part.summary();
        boolean hadStarted = summary.hasStarted();
        boolean hadEnded = summary.hasEnded();
        boolean wasRecording = summary.coverage().isRecording();
        folder.append(message, System.currentTimeMillis());
        if (!hadStarted && summary.hasStarted()) {
            LOG.info(
                    "Mission started: {} on {}{}",
                    part.label(),
                    summary.start().info().world(),
                    summary.coverage().isDelayed() ? ". Recording waits, as HOTWASH_START_DELAY says" : "");
        } else if (hadStarted && summary.revision() == 1) {
            LOG.info("Mission goes on: {}", part.label());
        }
        if (wasRecording != summary.coverage().isRecording()) {
            LOG.info("Recording is {}: {}", wasRecording ? "paused" : "on", part.label());
        }
        if (!hadEnded && summary.hasEnded()) {
            LOG.info(
                    "Mission ended: {} ({}){}",
                    part.label(),
                    summary.endReason(),
                    summary.coverage().isEmpty()
                            ? ". Recording was off throughout, so there is nothing to package"
                            : "");
        }
    }

    synchronized Update.Start start() {
        return summary().start();
    }

    synchronized boolean isMissionOver() {
        return summary().isMissionOver();
    }

    /** Whether it holds nothing but what a game would need to resume it. */
    synchronized boolean isDormant() {
        return !folder.hasClosedPart() && summary().revision() == 0;
    }

    synchronized List<PartStatus> partStatuses(Predicate<RecordingId> wanted) {
        long silentMs = timing.now() - lastHeard + silentBeforeLoading;
        return folder.parts().stream()
                .filter(part -> !unloaded && part.hasBegun() && wanted.test(part.recording()))
                .map(part -> PartStatus.of(
                        part, !part.equals(folder.open()), !part.equals(folder.oldest()), silentMs, sharesId, problem))
                .toList();
    }

    /** Whether its mission has begun, and has neither ended nor timed out. */
    synchronized boolean isRecording() {
        return folder.open().hasBegun() && !isMissionOver();
    }

    /** Whether it has one journal, which nothing reads. */
    synchronized boolean isAtRest() {
        return !unloaded
                && !busy
                && !folder.hasClosedPart()
                && !isRecording()
                && !summary().awaitsPublishing();
    }

    /** False if the journal has been used since the draft was begun. */
    synchronized boolean replaceJournal(JournalRedaction redaction) throws IOException {
        return isAtRest() && folder.replaceOpen(redaction);
    }

    synchronized String label() {
        return folder.open().label();
    }

    /** Does what is due, and hands slow work to the executor. True once the session needs no more attention. */
    synchronized boolean advance(Executor workers, boolean superseded, boolean nowSharesId) {
        sharesId = nowSharesId;
        long now = timing.now();
        if (busy || unloaded || now < retryAt) {
            return unloaded;
        }
        try {
            if (folder.hasClosedPart()) {
                // A full part waits a moment for requests that were overtaken.
                if (!folder.isOldestFull()
                        || now - cutAt >= timing.quiet().toMillis()
                        || summary().isWhole()
                        || folder.parts().size() > 2) {
                    begin(workers, retiringOldest());
                }
            } else if (summary().hasEnded() && summary().awaitsPublishing()) {
                publishEnded(workers, now);
            } else if (now >= timesOutAt && summary().revision() == 0) {
                unload();
            } else if (superseded && summary().revision() > 0 && !summary().isMissionOver()) {
                journalOwn(List.of(JournalSummary.SUPERSESSION));
                closePart();
            } else if (now >= timesOutAt || summary().isSuperseded()) {
                closePart();
            }
        } catch (IOException failure) {
            failed(failure);
        }
        return unloaded;
    }

    private void publishEnded(Executor workers, long now) throws IOException {
        boolean quiet = summary().isWhole() || now - lastHeard >= timing.quiet().toMillis();
        if (builtRevision != summary().revision()) {
            // Only the first build starts at once, lest each straggler cause another.
            if (quiet || builtRevision == 0) {
                begin(workers, building(folder.open()));
            }
        } else if (quiet) {
            packager.publish(folder.open().recording().id());
            folder.open().append(new JournalRecord.Published());
            failures = 0;
            problem = "";
        }
    }

    private Job building(Part part) {
        Packager.Order order = Packager.Order.of(part, false);
        long revision = part.summary().revision();
        return () -> {
            packager.build(order);
            synchronized (this) {
                builtRevision = revision;
            }
        };
    }

    private void closePart() throws IOException {
        Part closing = folder.open();
        folder.beginNextPart(0);
        builtRevision = 0;
        if (!closing.summary().hasEnded() && closing.summary().isWorthPackaging()) {
            LOG.info(
                    "Mission ended: {} ({})",
                    closing.label(),
                    closing.summary().isSuperseded()
                            ? "it is silent, and its server has started another"
                            : "nothing heard within the session timeout");
        }
    }

    private Job retiringOldest() {
        folder.sealOldest();
        Part part = folder.oldest();
        boolean full = folder.isOldestFull();
        Packager.Order order = Packager.Order.of(part, full);
        boolean publish = part.summary().awaitsPublishing();
        return () -> {
            List<Update> carry;
            if (publish) {
                carry = packager.build(order);
                packager.publish(part.recording().id());
            } else {
                carry = order.assemble(RecordingSink.DISCARD).carry();
            }
            synchronized (this) {
                if (!unloaded) {
                    folder.retireOldest(carry);
                    failures = 0;
                    problem = "";
                }
            }
        };
    }

    private void begin(Executor workers, Job job) {
        busy = true;
        workers.execute(() -> {
            try {
                job.run();
            } catch (IOException | RuntimeException | Error failure) {
                failed(failure);
            } finally {
                synchronized (this) {
                    busy = false;
                }
            }
        });
    }

    private synchronized void failed(Throwable failure) {
        if (unloaded) {
            return;
        }
        long pause = timing.retry().toMillis() << Math.min(failures++, MAX_RETRY_DOUBLINGS);
        retryAt = timing.now() + pause;
        problem = Failures.describe(failure);
        LOG.error(
                "Could not finish {}: {}. Its journal is kept, and the next try is in {} s",
                folder.oldest().label(),
                problem,
                pause / 1000,
                failure instanceof RuntimeException ? failure : null);
    }

    /** Leaves memory. A dormant session's folder stays for as long as its game could come back. */
    synchronized void unload() throws IOException {
        unloaded = true;
        JournalRecord.Opened opened = summary().opened();
        boolean stale = System.currentTimeMillis() - opened.at() > Timing.RESUMABLE_FOR.toMillis();
        if (isDormant() && (stale || (opened.missionOver() && !opened.resumable()))) {
            folder.delete();
        } else {
            folder.close();
        }
    }

    void sync() throws IOException {
        List<Part> parts;
        synchronized (this) {
            parts = folder.parts();
        }
        for (Part part : parts) {
            part.journal().sync();
        }
    }

    private JournalSummary summary() {
        return folder.open().summary();
    }
}
