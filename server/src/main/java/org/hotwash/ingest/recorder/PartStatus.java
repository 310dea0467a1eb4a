package org.hotwash.ingest.recorder;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.assembly.Policy;
import org.hotwash.privacy.Blocklist;
import org.hotwash.privacy.Scrubber;

/**
 * A mission that is in a journal, as it stood at one moment.
 *
 * @param silentMs how long ago its game server was last heard
 * @param awaitsCarry whether the part before has yet to hand over its entities and markers
 * @param problem why it could not be packaged or handed to the outbox, or empty
 * @param withheld the anonymised players, whom the journal may still name, and who must not be shown from it
 */
public record PartStatus(
        RecordingId recording,
        MissionInfo mission,
        Stage stage,
        long durationMs,
        int entities,
        long silentMs,
        List<Remarks.Warning> warnings,
        List<Remarks.Gap> gaps,
        String problem,
        Policy policy,
        boolean awaitsCarry,
        Path journal,
        long journalLength,
        Blocklist withheld) {

    /** What it is doing or waiting for. */
    public enum Stage {
        AWAITING_FRAMES,
        /** Within the start delay, or waiting for a start command. */
        AWAITING_START,
        RECORDING,
        PAUSED,
        PACKAGING,
        /** Packaged; the journal stays for late data. */
        ENDED;

        public boolean isRunning() {
            return this != PACKAGING && this != ENDED;
        }
    }

    static PartStatus of(
            Part part, boolean closed, boolean awaitsCarry, long silentMs, boolean sharesId, String problem) {
        JournalSummary summary = part.summary();
        Stage stage;
        if (closed || summary.hasEnded()) {
            stage = summary.awaitsPublishing() ? Stage.PACKAGING : Stage.ENDED;
        } else if (summary.coverage().isPaused()) {
            stage = Stage.PAUSED;
        } else if (summary.coverage().isDelayed()) {
            stage = Stage.AWAITING_START;
        } else {
            stage = summary.coverage().hasFrames() ? Stage.RECORDING : Stage.AWAITING_FRAMES;
        }
        List<Remarks.Warning> warnings = new ArrayList<>(summary.warnings());
        if (sharesId && stage.isRunning()) {
            warnings.add(Remarks.Warning.of(Supersession.SHARED_ID, 1));
        }
        return new PartStatus(
                part.recording(),
                summary.start().info(),
                stage,
                summary.coverage().durationMs(),
                summary.size().entities(),
                silentMs,
                warnings,
                summary.gaps(),
                problem,
                part.settings().policy(),
                awaitsCarry,
                part.journal().path(),
                part.journal().length(),
                Blocklist.EMPTY);
    }

    PartStatus without(Blocklist blocklist) {
        if (blocklist.isEmpty()) {
            return this;
        }
        Scrubber scrubber = new Scrubber(blocklist);
        return new PartStatus(
                recording,
                scrubber.copyOf(mission, MissionInfo.class),
                stage,
                durationMs,
                entities,
                silentMs,
                warnings.stream()
                        .map(warning -> scrubber.copyOf(warning, Remarks.Warning.class))
                        .toList(),
                gaps,
                problem,
                policy,
                awaitsCarry,
                journal,
                journalLength,
                blocklist);
    }

    public String id() {
        return recording.id();
    }
}
