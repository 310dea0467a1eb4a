package org.hotwash.debrief;

import java.io.IOException;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.Playable;
import org.jspecify.annotations.Nullable;

/**
 * The analysis of a running mission. It reads only what has come since the last time, unless a verdict on an earlier
 * time has been revised. Not thread-safe.
 */
public final class RunningAnalysis {
    private @Nullable RecordingPass pass;

    public Analysis of(Playable soFar, Verdicts verdicts, Gazetteer terrain, boolean hideKills) throws IOException {
        RecordingPass earlier = pass;
        // A pass that fails halfway cannot go on.
        pass = null;
        RecordingPass played =
                earlier != null && earlier.follow(soFar, verdicts) ? earlier : new RecordingPass(soFar, verdicts);
        played.playOn(soFar, true);
        pass = played;
        return Analysis.of(played, soFar.winner(), verdicts, terrain, hideKills);
    }
}
