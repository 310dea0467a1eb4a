package org.hotwash.ingest.recorder;

import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Assembler;

/** Follows a part's frames and commands, to tell whether it is recording, whether it has recorded, and when it is full. */
final class FrameCoverage {
    private static final int NONE = Integer.MAX_VALUE;
    private static final long NO_TIME = -1;

    private final PartSettings settings;
    private int firstFrameAfterDelay = NONE;
    private int firstStop = NONE;
    private boolean startCommanded;
    private int lastCommandFrame = -1;
    private boolean paused;
    private boolean clockIsFixed;
    private long clockMs = NO_TIME;
    private long latestMs;
    private int previousFrame;

    FrameCoverage(PartSettings settings) {
        this.settings = settings;
        paused = settings.paused();
    }

    void note(Update.Control control) {
        startCommanded |= control.recording();
        firstStop = control.recording() ? firstStop : Math.min(firstStop, control.frame());
        if (control.frame() >= lastCommandFrame) {
            lastCommandFrame = control.frame();
            paused = !control.recording();
        }
    }

    void note(Update.Frame frame) {
        if (settings.policy().isDelayOverAt(frame.ms())) {
            firstFrameAfterDelay = Math.min(firstFrameAfterDelay, frame.frame());
        }
        latestMs = Math.max(latestMs, frame.ms());
        previousFrame = frame.frame();
        // The clock runs from the first frame that is recorded, and until there is one, from the first of all.
        boolean recorded = isRecording();
        if (clockMs == NO_TIME || (recorded && !clockIsFixed)) {
            clockMs = frame.ms();
            clockIsFixed = recorded;
        }
    }

    boolean isDelayed() {
        return settings.policy().delayMs() != 0 && lastCommandFrame < 0 && firstFrameAfterDelay == NONE;
    }

    boolean isPaused() {
        return paused;
    }

    boolean isRecording() {
        return !paused && !isDelayed();
    }

    boolean hasFrames() {
        return clockMs != NO_TIME;
    }

    long durationMs() {
        return clockIsFixed ? latestMs - clockMs : 0;
    }

    /** Whether the delay and the pauses have left out everything. */
    boolean isEmpty() {
        int firstDue = settings.policy().delayMs() == 0 && !hasFrames() ? 0 : firstFrameAfterDelay;
        return !startCommanded && (settings.paused() || firstDue >= firstStop);
    }

    /** The frame of this message with which the next part must begin, or 0 if this part goes on. */
    int overrunBy(FeedMessage message, boolean nearlyFull) {
        long partMs = settings.policy().partMs();
        for (Update update : message.updates()) {
            // One stray frame number must not cut a mission in two.
            if (hasFrames()
                    && update instanceof Update.Frame frame
                    && ((partMs > 0 && frame.ms() >= clockMs + partMs) || (nearlyFull && frame.frame() > previousFrame))
                    && frame.frame() - previousFrame <= Assembler.LONGEST_SILENCE) {
                return frame.frame();
            }
        }
        return 0;
    }

    int nextFrame() {
        return Math.max(previousFrame + 1, settings.firstFrame());
    }

    PartSettings successor(int firstFrame) {
        return new PartSettings(
                isDelayed() ? settings.policy() : settings.policy().withoutDelay(), firstFrame, paused, false);
    }
}
