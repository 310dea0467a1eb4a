package org.hotwash.mission.assembly;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Update;

/**
 * Gives each frame of the feed its number and time in the recording.
 *
 * <p>They are the same, except that paused time takes up no frames, an interval keeps one frame of several, and a later
 * part or a delayed start counts from 0. Feed frames must come in order.
 */
final class Timeline {
    private static final int NEVER = -1;

    private final List<Remarks.Pause> pauses = new ArrayList<>();
    private final int origin;
    private final int longestSilence;
    private final Policy policy;
    private final int stride;
    private int skipped;
    private int previousFrame;
    private int pausedAt = NEVER;
    private boolean delayed;
    private boolean resumed;
    private int lastKept = NEVER;
    private long previousMs = NEVER;
    private long originMs;

    /** The origin is the feed frame that becomes frame 0. More frames than the longest silence, all empty, are a pause. */
    Timeline(int origin, int longestSilence, boolean laterPart, Policy policy, int stride) {
        this.longestSilence = longestSilence;
        this.origin = origin;
        this.policy = policy;
        this.stride = stride;
        skipped = origin;
        previousFrame = origin;
        delayed = policy.delayMs() != 0;
        pausedAt = delayed ? origin : NEVER;
        originMs = delayed || laterPart ? NEVER : 0;
    }

    /** Either command takes the place of the delay. */
    void apply(Update.Control control) {
        int frame = Math.max(control.frame(), origin);
        delayed = false;
        if (!control.recording() && isRecording()) {
            recordingFrame(frame);
            pausedAt = frame;
        } else if (control.recording() && !isRecording()) {
            skipped = frame - recordingFrame(frame) * stride;
            previousFrame = frame;
            pausedAt = NEVER;
            resumed = true;
        }
    }

    /** Call it as each frame begins. */
    void beginFrame(int feedFrame, long feedMs) {
        if (delayed && policy.isDelayOverAt(feedMs)) {
            apply(new Update.Control(feedFrame, true));
        }
        time(feedMs);
    }

    boolean isRecording() {
        return pausedAt == NEVER;
    }

    boolean isDelayed() {
        return delayed;
    }

    /** During a pause, the frame that will follow it. */
    int recordingFrame(int feedFrame) {
        if (!isRecording()) {
            return (pausedAt - skipped + stride - 1) / stride;
        }
        if (feedFrame - previousFrame > longestSilence) {
            skipped += feedFrame - previousFrame - 1;
            resumed = true;
        }
        previousFrame = Math.max(previousFrame, feedFrame);
        return Math.max(0, feedFrame - skipped) / stride;
    }

    /** The first time that is asked for while recording becomes the origin, unless that is the mission's start. */
    long time(long feedMs) {
        if (originMs == NEVER && isRecording()) {
            originMs = feedMs;
        }
        return since(feedMs);
    }

    /** Whatever comes before the recording's first moment counts as that moment. */
    long since(long feedMs) {
        return originMs == NEVER ? 0 : Math.max(0, feedMs - originMs);
    }

    /** False for all but the first of the feed's frames that share a place. */
    boolean keeps(int frame) {
        return frame > lastKept;
    }

    /** Notes that a frame is recorded, and gives its time, which is kept from running backwards. */
    long recordFrame(int frame, long feedMs) {
        long ms = Math.max(time(feedMs), previousMs);
        if (resumed && previousMs != NEVER) {
            pauses.add(new Remarks.Pause(frame, previousMs, ms));
        }
        resumed = false;
        lastKept = frame;
        previousMs = ms;
        return ms;
    }

    List<Remarks.Pause> pauses() {
        return pauses;
    }

    MissionInfo describe(MissionInfo given) {
        return given.retimed(given.frameSeconds() * stride, given.startedAt().plusMillis(Math.max(0, originMs)));
    }
}
