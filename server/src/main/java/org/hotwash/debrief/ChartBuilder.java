package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Notes each change in the sides' figures, and gives them in a fixed number of steps however long the recording is. */
final class ChartBuilder {
    private static final int MAX_STEPS = 360;

    /** The strength from each time on, and the losses and shots of each second since the start. */
    private static final class Counts {
        final NavigableMap<Double, Integer> strength = new TreeMap<>();
        final NavigableMap<Double, Integer> losses = new TreeMap<>();
        final NavigableMap<Double, Integer> shots = new TreeMap<>();
        int alive;
    }

    private final double start;
    private final Map<SideTally, Counts> counts = new HashMap<>();
    private double frameAt;

    ChartBuilder(double start) {
        this.start = start;
    }

    void beginFrame(double seconds) {
        frameAt = seconds;
    }

    /** These units are the living of the latest frame. */
    void hold(List<TrackedEntity> living) {
        counts.values().forEach(side -> side.alive = 0);
        living.forEach(unit -> countsOf(unit).alive++);
        for (Counts side : counts.values()) {
            side.strength.tailMap(frameAt, true).clear();
            if (side.alive != at(side.strength, frameAt)) {
                side.strength.put(frameAt, side.alive);
            }
        }
        // Rows show a death only in the frame after it.
        living.stream()
                .filter(unit -> unit.killedAt >= unit.seenAt)
                .sorted(Comparator.comparingDouble(unit -> unit.killedAt))
                .forEachOrdered(unit -> countsOf(unit).strength.put(unit.killedAt, --countsOf(unit).alive));
    }

    void addLoss(SideTally side, double seconds) {
        countsOf(side).losses.merge(Math.ceil(Math.max(0, seconds - start)), 1, Integer::sum);
    }

    void addShot(SideTally side, double seconds) {
        countsOf(side).shots.merge(Math.ceil(Math.max(0, seconds - start)), 1, Integer::sum);
    }

    /** The most that it had alive at once. */
    int greatestStrength(SideTally side) {
        return countsOf(side).strength.values().stream().reduce(0, Math::max);
    }

    Charts charts(double end, double frameSeconds, Collection<SideTally> sides, Tally.Evidence known) {
        // Without rows, nobody's strength is known.
        if (!known.tracks()) {
            return new Charts(List.of(), List.of());
        }
        double step = Math.ceil(Math.max(frameSeconds, (end - start) / MAX_STEPS));
        List<Double> moments = IntStream.rangeClosed(0, (int) Math.ceil((end - start) / step))
                .mapToObj(point -> Math.min(end, start + point * step))
                .toList();
        List<Charts.Lines> lines = new ArrayList<>();
        for (SideTally side : sides) {
            Counts own = countsOf(side);
            int[] soFar = inSteps(own.losses, step, moments.size());
            Arrays.parallelPrefix(soFar, Integer::sum);
            lines.add(new Charts.Lines(
                    side.side,
                    side.row(),
                    moments.stream().map(seconds -> at(own.strength, seconds)).toList(),
                    boxed(soFar),
                    side.tally.knowsShots(known) ? boxed(inSteps(own.shots, step, moments.size())) : null));
        }
        return new Charts(moments, List.copyOf(lines));
    }

    private Counts countsOf(TrackedEntity unit) {
        return countsOf(requireNonNull(unit.assignment().side));
    }

    private Counts countsOf(SideTally side) {
        return counts.computeIfAbsent(side, absent -> new Counts());
    }

    private static int at(NavigableMap<Double, Integer> changes, double seconds) {
        Map.Entry<Double, Integer> latest = changes.floorEntry(seconds);
        return latest == null ? 0 : latest.getValue();
    }

    private static int[] inSteps(Map<Double, Integer> bySecond, double step, int points) {
        int[] sums = new int[points];
        bySecond.forEach((seconds, count) -> sums[Math.min(points - 1, (int) Math.ceil(seconds / step))] += count);
        return sums;
    }

    private static List<Integer> boxed(int[] values) {
        return Arrays.stream(values).boxed().toList();
    }
}
