package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hotwash.mission.Side;

/** Gathers the charts' lines, in a fixed number of steps however long the recording is. */
final class ChartBuilder {
    private static final int MAX_STEPS = 360;

    private final class Counts {
        final int[] strength = new int[points];
        final int[] losses = new int[points];
        final int[] shots = new int[points];
    }

    private final double duration;
    private final double step;
    private final int points;
    private final Map<Side, Counts> counts = new EnumMap<>(Side.class);
    private int plotted;

    ChartBuilder(double duration, double frameSeconds) {
        this.duration = duration;
        step = Math.ceil(Math.max(frameSeconds, duration / MAX_STEPS));
        points = (int) Math.ceil(duration / step) + 1;
    }

    /** These units were the living until just before this time. */
    void holdUntil(double seconds, List<TrackedEntity> living) {
        for (; plotted < points && secondsOf(plotted) < seconds; plotted++) {
            for (TrackedEntity unit : living) {
                countsOf(requireNonNull(unit.assignment().side)).strength[plotted]++;
            }
        }
    }

    void addLoss(Side side, double seconds) {
        countsOf(side).losses[pointAfter(seconds)]++;
    }

    void addShot(Side side, double seconds) {
        countsOf(side).shots[pointAfter(seconds)]++;
    }

    Charts charts(Collection<Side> sides, Tally.Evidence known) {
        List<Charts.Lines> lines = new ArrayList<>();
        for (Side side : sides) {
            int[] soFar = countsOf(side).losses.clone();
            Arrays.parallelPrefix(soFar, Integer::sum);
            lines.add(new Charts.Lines(
                    side,
                    boxed(countsOf(side).strength),
                    boxed(soFar),
                    known.shots() ? boxed(countsOf(side).shots) : null));
        }
        // Without rows, nobody's strength is known.
        return known.tracks()
                ? new Charts(
                        IntStream.range(0, points).mapToObj(this::secondsOf).toList(), List.copyOf(lines))
                : new Charts(List.of(), List.of());
    }

    private Counts countsOf(Side side) {
        return counts.computeIfAbsent(side, absent -> new Counts());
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
