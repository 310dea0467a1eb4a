package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gathers the charts' lines, in a fixed number of steps however long the recording is. */
final class ChartBuilder {
    private static final int MAX_STEPS = 360;

    private final class Counts {
        final int[] strength = new int[points];
        final int[] losses = new int[points];
        final int[] shots = new int[points];
    }

    private final double start;
    private final double end;
    private final double step;
    private final int points;
    private final Map<SideTally, Counts> counts = new HashMap<>();
    private int plotted;

    ChartBuilder(double start, double end, double frameSeconds) {
        this.start = start;
        this.end = end;
        double duration = end - start;
        step = Math.ceil(Math.max(frameSeconds, duration / MAX_STEPS));
        points = (int) Math.ceil(duration / step) + 1;
    }

    /** These units were the living until just before this time. */
    void holdUntil(double seconds, List<TrackedEntity> living) {
        for (; plotted < points && secondsOf(plotted) < seconds; plotted++) {
            for (TrackedEntity unit : living) {
                // Rows show a death only in the frame after it.
                if (unit.killedAt < unit.seenAt || unit.killedAt > secondsOf(plotted)) {
                    countsOf(requireNonNull(unit.assignment().side)).strength[plotted]++;
                }
            }
        }
    }

    void addLoss(SideTally side, double seconds) {
        countsOf(side).losses[pointAfter(seconds)]++;
    }

    void addShot(SideTally side, double seconds) {
        countsOf(side).shots[pointAfter(seconds)]++;
    }

    /** The most that it had alive at once. */
    int greatestStrength(SideTally side) {
        return Arrays.stream(countsOf(side).strength).max().orElse(0);
    }

    Charts charts(Collection<SideTally> sides, Tally.Evidence known) {
        List<Charts.Lines> lines = new ArrayList<>();
        for (SideTally side : sides) {
            int[] soFar = countsOf(side).losses.clone();
            Arrays.parallelPrefix(soFar, Integer::sum);
            lines.add(new Charts.Lines(
                    side.side,
                    side.row(),
                    boxed(countsOf(side).strength),
                    boxed(soFar),
                    side.tally.knowsShots(known) ? boxed(countsOf(side).shots) : null));
        }
        // Without rows, nobody's strength is known.
        return known.tracks()
                ? new Charts(
                        IntStream.range(0, points).mapToObj(this::secondsOf).toList(), List.copyOf(lines))
                : new Charts(List.of(), List.of());
    }

    private Counts countsOf(SideTally side) {
        return counts.computeIfAbsent(side, absent -> new Counts());
    }

    private double secondsOf(int point) {
        return Math.min(end, start + point * step);
    }

    private int pointAfter(double seconds) {
        return Math.min(points - 1, (int) Math.ceil(Math.max(0, seconds - start) / step));
    }

    private static List<Integer> boxed(int[] values) {
        return Arrays.stream(values).boxed().toList();
    }
}
