package org.hotwash.assembly;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Update;

/**
 * Gives each frame of the feed its number in the recording.
 *
 * <p>The two are the same, except that paused time takes up no frames, and a later part counts from 0 again. Feed frames
 * must come in order.
 */
final class Timeline {
    private static final int NEVER = -1;

    private final List<Remarks.Pause> pauses = new ArrayList<>();
    private final int origin;
    private final int longestSilence;
    private int skipped;
    private int previousFrame;
    private int pausedAt = NEVER;
    private boolean resumed;
    private long previousMs = NEVER;

    /** The origin is the feed frame that becomes frame 0. More frames than the longest silence, all empty, are a pause. */
    Timeline(int origin, int longestSilence) {
        this.longestSilence = longestSilence;
        this.origin = origin;
        skipped = origin;
        previousFrame = origin;
    }

    void apply(Update.Control control) {
        int frame = Math.max(control.frame(), origin);
        if (!control.recording() && isRecording()) {
            place(frame);
            pausedAt = frame;
        } else if (control.recording() && !isRecording()) {
            skipped += frame - pausedAt;
            previousFrame = frame;
            pausedAt = NEVER;
            resumed = true;
        }
    }

    boolean isRecording() {
        return pausedAt == NEVER;
    }

    /** During a pause, the frame that will follow it. */
    int place(int feedFrame) {
        if (!isRecording()) {
            return pausedAt - skipped;
        }
        if (feedFrame - previousFrame > longestSilence) {
            skipped += feedFrame - previousFrame - 1;
            resumed = true;
        }
        previousFrame = Math.max(previousFrame, feedFrame);
        return Math.max(0, feedFrame - skipped);
    }

    /** Notes that a frame is recorded, and gives its time, which is kept from running backwards. */
    long tick(int frame, long feedMs) {
        long ms = Math.max(feedMs, previousMs);
        if (resumed && previousMs != NEVER) {
            pauses.add(new Remarks.Pause(frame, previousMs, ms));
        }
        resumed = false;
        previousMs = ms;
        return ms;
    }

    List<Remarks.Pause> pauses() {
        return pauses;
    }
}
