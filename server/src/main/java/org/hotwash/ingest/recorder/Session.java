package org.hotwash.ingest.recorder;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Update;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One mission as a game server sends it: it journals the messages, and decides when a part closes.
 *
 * <p>After {@code end}, the journal stays for the session timeout, so that late data can still join. After the timeout
 * the part closes, and whatever comes next begins another. It also closes when it is superseded, or full. All state,
 * that of its {@link PackagingSchedule} too, is guarded by the session's own lock, which the slow work never holds.
 */
final class Session {
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);

    private final SessionFolder folder;
    private final Timing timing;
    private final PackagingSchedule packaging;
    private long lastHeard;
    private long silentBeforeLoading;
    private long timesOutAt;
    private long cutAt;
    private boolean unloaded;
    private boolean sharesId;

    Session(SessionFolder folder, Timing timing, Packager packager) {
        this.folder = folder;
        this.timing = timing;
        packaging = new PackagingSchedule(this, folder, timing, packager);
        lastHeard = timing.now();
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
                        part,
                        !part.equals(folder.open()),
                        !part.equals(folder.oldest()),
                        silentMs,
                        sharesId,
                        packaging.problem()))
                .toList();
    }

    /** Whether its mission has begun, and has neither ended nor timed out. */
    synchronized boolean isRecording() {
        return folder.open().hasBegun() && !isMissionOver();
    }

    /** Whether it has one journal, which nothing reads. */
    synchronized boolean isAtRest() {
        return !unloaded
                && !packaging.isBusy()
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
        if (unloaded || !packaging.isReady()) {
            return unloaded;
        }
        // A request may have come since the recorder found the mission superseded.
        boolean yields = superseded && now - lastHeard >= Timing.GRACE.toMillis();
        try {
            if (folder.hasClosedPart()) {
                packaging.retireOldest(workers, now - cutAt);
            } else if (summary().hasEnded() && summary().awaitsPublishing()) {
                packaging.publishEnded(workers, now - lastHeard);
            } else if (now >= timesOutAt && summary().revision() == 0) {
                unload();
            } else if (yields && summary().revision() > 0 && !summary().isMissionOver()) {
                journalOwn(List.of(JournalSummary.SUPERSESSION));
                closePart();
            } else if (now >= timesOutAt || summary().isSuperseded()) {
                closePart();
            }
        } catch (IOException failure) {
            packaging.failed(failure);
        }
        return unloaded;
    }

    private void closePart() throws IOException {
        Part closing = folder.open();
        folder.beginNextPart(0);
        if (!closing.summary().hasEnded() && closing.summary().isWorthPackaging()) {
            LOG.info(
                    "Mission ended: {} ({})",
                    closing.label(),
                    closing.summary().isSuperseded()
                            ? "it is silent, and its server has started another"
                            : "nothing heard within the session timeout");
        }
    }

    /** Leaves memory. A dormant session's folder stays for as long as its game could come back. */
    synchronized void unload() throws IOException {
        unloaded = true;
        packaging.stop();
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
