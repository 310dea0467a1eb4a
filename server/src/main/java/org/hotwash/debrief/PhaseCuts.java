package org.hotwash.debrief;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the moments at which the battle changes: in who moves and how, in how much fire there is, who dies, and where. */
final class PhaseCuts {
    private static final int STEPS = 96;
    private static final int MOST_PHASES = 7;

    /** A shorter recording is one phase, and so is a somewhat longer one with few dead. */
    private static final double SKIRMISH_SECONDS = 15 * 60;

    private static final double LONG_SECONDS = 25 * 60;
    private static final int FEW_DEAD = 10;
    private static final double SHORTEST_SECONDS = 150;

    /** What a cut must explain, where each feature varies by 1 in each step. */
    private static final double PRICE = 16;

    /** Fighting that moves less than this has not moved. */
    private static final double SAME_GROUND = 600;

    private static final double LAST_LANDINGS_SECONDS = 90;

    private final double start;
    private final double step;
    private final List<double[]> features = new ArrayList<>();

    private PhaseCuts(double start, double end) {
        this.start = start;
        step = (end - start) / STEPS;
    }

    /**
     * The start, each cut, and the end.
     *
     * @param turns a cut comes cheaper at one of these
     * @param moments the charts', at which each side's strength is known
     */
    static List<Double> of(
            RecordingPass played,
            List<Leg> legs,
            Camps camps,
            Episode whole,
            List<Double> turns,
            List<Double> moments) {
        List<Casualty> deaths =
                played.combat.casualties.stream().filter(Casualty::isDeath).toList();
        double duration = played.end - played.start;
        if (duration < SKIRMISH_SECONDS
                || (duration < LONG_SECONDS && deaths.size() < FEW_DEAD)
                || (deaths.isEmpty() && legs.isEmpty())) {
            return List.of(played.start, played.end);
        }
        double idle = played.idleSeconds();
        boolean waited = idle - played.start >= SHORTEST_SECONDS && played.end - idle >= SHORTEST_SECONDS;
        PhaseCuts series = new PhaseCuts(waited ? idle : played.start, played.end);
        series.measure(played, legs, camps, deaths, whole.captures());

        double[] price = new double[STEPS];
        Arrays.fill(price, PRICE);
        Map<Integer, Double> exact = new HashMap<>();
        for (double turn : turns) {
            int at = series.stepOf(turn + series.step / 2);
            price[at] = PRICE / 3;
            exact.put(at, turn);
        }
        // A drop is one event, from take-off until the last have landed.
        for (Movements.Found move : whole.movements()) {
            if (move.movement().kind() == Movement.Kind.PARACHUTE) {
                Leg guide = move.column().guide();
                double landed = move.movement().endSeconds() + LAST_LANDINGS_SECONDS;
                for (int i = series.stepOf(
                                requireNonNullElse(guide.flight(), guide).start());
                        i <= Math.min(STEPS - 1, series.stepOf(landed) + 1);
                        i++) {
                    price[i] += PRICE * move.movement().units();
                }
            }
        }
        List<Double> cuts = new ArrayList<>(waited ? List.of(played.start, idle) : List.of(played.start));
        int own = cuts.size() - 1;
        int shortest = Math.max(STEPS / 12, (int) Math.ceil(SHORTEST_SECONDS / series.step));
        for (int cut : new ChangePoints(series.features)
                .cuts((duration < LONG_SECONDS ? 1 : 3) - own, MOST_PHASES - own, shortest, price)) {
            double seconds = exact.getOrDefault(cut, series.quietestNear(cut, deaths));
            cuts.add(
                    moments.isEmpty()
                            ? Math.floor(seconds)
                            : moments.get(Trail.lastAt(moments, moment -> moment, seconds)));
        }
        cuts.add(played.end);
        return cuts;
    }

    private void measure(
            RecordingPass played, List<Leg> legs, Camps camps, List<Casualty> deaths, List<Topic> captures) {
        double[] marching = new double[STEPS];
        double[] riding = new double[STEPS];
        double[] landing = new double[STEPS];
        for (Leg leg : legs) {
            double[] moving =
                    leg.mode() == Trail.Mode.FOOT ? marching : leg.mode() == Trail.Mode.PARACHUTE ? landing : riding;
            for (int i = stepOf(leg.start()); i <= stepOf(leg.end()) && leg.end() > start; i++) {
                moving[i]++;
            }
        }
        // A handful of riders in a large battle is no change.
        double few = Math.max(1, played.roster.people.size() / 25.0);
        Stream.of(marching, riding, landing).forEach(moving -> add(moving, 0.7, few));

        add(roots(played.combat.contacts.stream().map(Contact::seconds)), 0.8, 0.5);
        for (Camps.Camp camp : camps.main()) {
            add(
                    roots(deaths.stream()
                            .filter(death -> camp.has(death.victim.side))
                            .map(death -> death.seconds)),
                    0.8,
                    0.5);
        }

        // Running totals tell a side that keeps gaining from one that keeps level.
        double[] balance = new double[STEPS];
        deaths.forEach(death -> balance[stepOf(death.seconds)] += camps.signOf(death.victim.side));
        Arrays.parallelPrefix(balance, Double::sum);
        add(balance, 0.6, Math.sqrt(deaths.size()) / 2 + 1);
        double[] taken = new double[STEPS];
        captures.forEach(capture -> taken[stepOf(capture.start)] += camps.signOf(capture.side));
        Arrays.parallelPrefix(taken, Double::sum);
        add(taken, 1, 0.5);

        List<Casualty> placed =
                deaths.stream().filter(death -> death.at != null).toList();
        if (!placed.isEmpty()) {
            int reach = Math.max(4, placed.size() / STEPS);
            List<GroundPoint> front = IntStream.range(0, STEPS)
                    .map(i -> Trail.lastAt(placed, death -> death.seconds, start + (i + 0.5) * step))
                    .mapToObj(i -> GroundPoint.medianOf(Casualty.spotsOf(
                            placed.subList(Math.max(0, i - reach), Math.min(placed.size(), i + reach + 1)), 0)))
                    .toList();
            add(front.stream().mapToDouble(GroundPoint::east).toArray(), 0.6, SAME_GROUND);
            add(front.stream().mapToDouble(GroundPoint::north).toArray(), 0.6, SAME_GROUND);
        }
    }

    /** The root of a count varies about as much whether the count is large or small. */
    private double[] roots(Stream<Double> times) {
        double[] counts = new double[STEPS];
        times.filter(seconds -> seconds >= start).forEach(seconds -> counts[stepOf(seconds)]++);
        return Arrays.stream(counts).map(Math::sqrt).toArray();
    }

    /** Scaled to vary by its weight, unless it varies by less than the least that matters. */
    private void add(double[] values, double weight, double least) {
        double mean = Arrays.stream(values).average().orElseThrow();
        double deviation = Math.sqrt(Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElseThrow());
        features.add(Arrays.stream(values)
                .map(value -> weight * (value - mean) / Math.max(least, deviation))
                .toArray());
    }

    /** As far from any death as can be within a step, so that a burst of losses lies in one phase. */
    private double quietestNear(int cut, List<Casualty> deaths) {
        return IntStream.of(0, -1, 1, -2, 2, -3, 3, -4, 4)
                .mapToObj(quarters -> start + (cut + quarters / 4.0) * step)
                .max(Comparator.comparingDouble(seconds -> deaths.stream()
                        .mapToDouble(death -> Math.abs(death.seconds - seconds))
                        .reduce(step, Math::min)))
                .orElseThrow();
    }

    private int stepOf(double seconds) {
        return Math.max(0, Math.min(STEPS - 1, (int) ((seconds - start) / step)));
    }
}
