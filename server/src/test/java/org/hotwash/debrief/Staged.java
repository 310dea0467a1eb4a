package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.simulator.Firefight;

/**
 * How well engagements agree with the firefights that the simulator staged. A pair agrees if it lies within 300 m and
 * shares at least half of the time that either lasted; each is paired once.
 */
public record Staged(int firefights, int engagements, int agreeing) {
    public static final Staged NONE = new Staged(0, 0, 0);

    public static Staged compare(List<Firefight> truth, List<Engagement> found) {
        List<Engagement> unpaired = new ArrayList<>(found);
        for (Firefight firefight : truth) {
            unpaired.stream()
                    .filter(engagement -> agree(firefight, engagement))
                    .findFirst()
                    .ifPresent(unpaired::remove);
        }
        return new Staged(truth.size(), found.size(), found.size() - unpaired.size());
    }

    private static boolean agree(Firefight truth, Engagement found) {
        double start = truth.startMs() / 1000.0;
        double end = truth.endMs() / 1000.0;
        double shared = Math.min(end, found.endSeconds()) - Math.max(start, found.startSeconds());
        double either = Math.max(end, found.endSeconds()) - Math.min(start, found.startSeconds());
        double apart = Math.hypot(
                truth.centre().east() / 100.0 - found.place().east(),
                truth.centre().north() / 100.0 - found.place().north());
        return apart <= 300 && shared >= either / 2;
    }

    public Staged plus(Staged other) {
        return new Staged(firefights + other.firefights, engagements + other.engagements, agreeing + other.agreeing);
    }

    public double shareFound() {
        return (double) agreeing / firefights;
    }

    public double shareReal() {
        return (double) agreeing / engagements;
    }
}
