package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.hotwash.mission.Side;

/** Gathers the charts' lines, in a fixed number of steps however long the recording is. */
final class Plotter {
    private static final int MAX_STEPS = 360;
    private static final int SIDES = Side.values().length;

    private final double duration;
    private final double step;
    private final int points;
    private final int[][] strength;
    private final int[][] losses;
    private final int[][] shots;
    private int plotted;

    Plotter(double duration, double frameSeconds) {
        this.duration = duration;
        step = Math.ceil(Math.max(frameSeconds, duration / MAX_STEPS));
        points = (int) Math.ceil(duration / step) + 1;
        strength = new int[SIDES][points];
        losses = new int[SIDES][points];
        shots = new int[SIDES][points];
    }

    /** These units were the living until just before this time. */
    void holdUntil(double seconds, List<Actor> living) {
        for (; plotted < points && secondsOf(plotted) < seconds; plotted++) {
            for (Actor unit : living) {
                strength[requireNonNull(unit.post().side).ordinal()][plotted]++;
            }
        }
    }

    void addLoss(Side side, double seconds) {
        losses[side.ordinal()][pointAfter(seconds)]++;
    }

    void addShot(Side side, double seconds) {
        shots[side.ordinal()][pointAfter(seconds)]++;
    }

    Charts charts(Collection<Side> sides, Tally.Evidence known) {
        List<Charts.Lines> lines = new ArrayList<>();
        for (Side side : sides) {
            int[] soFar = losses[side.ordinal()].clone();
            Arrays.parallelPrefix(soFar, Integer::sum);
            lines.add(new Charts.Lines(
                    side,
                    boxed(strength[side.ordinal()]),
                    boxed(soFar),
                    known.shots() ? boxed(shots[side.ordinal()]) : null));
        }
        // Without rows, nobody's strength is known.
        return known.tracks()
                ? new Charts(
                        IntStream.range(0, points).mapToObj(this::secondsOf).toList(), List.copyOf(lines))
                : new Charts(List.of(), List.of());
    }

    private double secondsOf(int point) {
        return Math.min(duration, point * step);
    }

    private int pointAfter(double seconds) {
        return Math.min(points - 1, (int) Math.ceil(seconds / step));
    }

    private static List<Integer> boxed(int[] values) {
        return Arrays.stream(values).boxed().toList();
    }
}
