package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The legs of units that went together.
 *
 * @param guide the leg that most of the others kept to
 * @param loose whether they only went the same way, in parties of their own
 */
record Column(Leg guide, List<Leg> legs, boolean loose) {
    /** How many on either side of it in time a leg is compared with, so that the work grows only as the legs do. */
    private static final int NEIGHBOURS = 48;

    private static final double ABREAST_METRES = 250;
    private static final int COMPARISONS = 6;

    private static final double DROP_METRES = 1_500;
    private static final double ARRIVAL_METRES = 600;
    private static final double ARRIVAL_SECONDS = 180;

    private static final double FLOW_METRES = 200;
    private static final double FLOW_SHARE = 0.3;
    private static final double FLOW_DEGREES = 45;

    private static final double STRAGGLERS = 0.08;
    private static final int DRAWN_POINTS = 9;

    /** First within each squad, then squads with each other. The largest come first. */
    static List<Column> of(List<Leg> legs) {
        Map<List<Object>, List<Column>> bySquad = new LinkedHashMap<>();
        for (Leg leg : legs) {
            SideTally side = requireNonNull(leg.who().side);
            bySquad.computeIfAbsent(
                            List.of(side, leg.mode(), requireNonNullElse(leg.who().squad, side)),
                            absent -> new ArrayList<>())
                    .add(new Column(leg, List.of(leg), false));
        }
        Map<List<Object>, List<Column>> bySide = new LinkedHashMap<>();
        bySquad.forEach((key, singles) -> bySide.computeIfAbsent(key.subList(0, 2), absent -> new ArrayList<>())
                .addAll(join(singles, Column::follows, false)));
        return bySide.values().stream()
                .flatMap(squads -> join(squads, Column::follows, false).stream())
                .sorted(Comparator.comparingInt(column -> -column.legs.size()))
                .toList();
    }

    /** Joins the columns that went the same way over the same ground, and that meet this condition too. */
    static List<Column> flowsOf(List<Column> columns, BiPredicate<Leg, Leg> condition) {
        return columns.stream()
                .collect(Collectors.groupingBy(
                        column -> List.of(column.side(), column.guide.mode()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(alike -> join(alike, condition.and(Column::goesTheSameWay), true).stream())
                .toList();
    }

    private static boolean goesTheSameWay(Leg leg, Leg guide) {
        double width = Math.max(FLOW_METRES, guide.metres() * FLOW_SHARE);
        return GroundPoint.angleBetween(
                                leg.from().bearingTo(leg.to()), guide.from().bearingTo(guide.to()))
                        <= FLOW_DEGREES
                && leg.metres() >= guide.metres() * FLOW_SHARE
                && Stream.of(leg.from(), leg.at((leg.start() + leg.end()) / 2), leg.to())
                        .allMatch(spot -> Curves.distance(spot, guide.points()) <= width);
    }

    /** The one that most would follow takes its followers first. */
    private static List<Column> join(List<Column> columns, BiPredicate<Leg, Leg> follows, boolean loose) {
        columns.sort(Comparator.comparingDouble(column -> column.guide.start()));
        List<List<Integer>> followers = new ArrayList<>();
        int[] following = new int[columns.size()];
        for (int i = 0; i < columns.size(); i++) {
            followers.add(new ArrayList<>());
            for (int j = Math.max(0, i - NEIGHBOURS); j < Math.min(columns.size(), i + NEIGHBOURS); j++) {
                if (i == j || follows.test(columns.get(j).guide, columns.get(i).guide)) {
                    followers.get(i).add(j);
                    following[i] += columns.get(j).legs.size();
                }
            }
        }
        boolean[] taken = new boolean[columns.size()];
        List<Column> joined = new ArrayList<>();
        IntStream.range(0, columns.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(i -> -following[i])
                        .thenComparingInt(i -> -columns.get(i).legs.size())
                        .thenComparingDouble(i -> -columns.get(i).guide.metres()))
                .forEachOrdered(i -> {
                    if (!taken[i]) {
                        List<Leg> legs = new ArrayList<>();
                        for (int follower : followers.get(i)) {
                            if (!taken[follower]) {
                                taken[follower] = true;
                                legs.addAll(columns.get(follower).legs);
                            }
                        }
                        joined.add(
                                legs.size() == columns.get(i).legs.size()
                                        ? columns.get(i)
                                        : new Column(
                                                loose ? columns.get(i).guide : guideOf(columns.get(i).guide, legs),
                                                legs,
                                                loose));
                    }
                });
        return joined;
    }

    /** Any of a ride's legs gathers the same followers, so the one that ends in their midst is taken. */
    private static Leg guideOf(Leg followed, List<Leg> legs) {
        GroundPoint middle = GroundPoint.medianOf(legs.stream().map(Leg::to).toList());
        return followed.mode() == Trail.Mode.FOOT
                ? followed
                : Collections.min(
                        legs, Comparator.comparingDouble(leg -> leg.to().distanceTo(middle)));
    }

    private static boolean follows(Leg leg, Leg guide) {
        if (leg.start() > guide.end() + ARRIVAL_SECONDS || leg.end() < guide.start() - ARRIVAL_SECONDS) {
            return false;
        } else if (leg.mode() == Trail.Mode.PARACHUTE) {
            return leg.to().distanceTo(guide.to()) <= DROP_METRES
                    || (leg.vehicle() != null
                            && leg.vehicle().equals(guide.vehicle())
                            && Math.abs(leg.start() - guide.start()) <= ARRIVAL_SECONDS / 3);
        } else if (leg.mode() != Trail.Mode.FOOT
                && Math.abs(leg.end() - guide.end()) <= ARRIVAL_SECONDS
                && leg.to().distanceTo(guide.to()) <= Math.min(ARRIVAL_METRES, guide.metres() / 2)
                && leg.from().distanceTo(guide.from()) <= guide.metres() / 2) {
            return true;
        }
        // Those who fell on the way were with the rest until then.
        double shared = Math.min(leg.end(), guide.end()) - Math.max(leg.start(), guide.start());
        double enough = leg.death() != null ? 0.1 : leg.mode() == Trail.Mode.FOOT ? 0.4 : 1;
        if (shared <= enough * (guide.end() - guide.start()) || shared < (leg.end() - leg.start()) / 2) {
            return false;
        }
        double abreast = Math.max(ABREAST_METRES, Math.min(2 * ABREAST_METRES, guide.metres() / 5));
        int strays = 0;
        for (int i = 0; i < COMPARISONS && strays < 2; i++) {
            double seconds = leg.start() + (leg.end() - leg.start()) * i / (COMPARISONS - 1);
            strays += leg.at(seconds).distanceTo(guide.at(seconds)) > abreast ? 1 : 0;
        }
        return strays < 2
                && GroundPoint.angleBetween(
                                leg.from().bearingTo(leg.to()),
                                guide.at(leg.start()).bearingTo(guide.at(leg.end())))
                        <= 60;
    }

    SideTally side() {
        return requireNonNull(guide.who().side);
    }

    Set<TrackedEntity> units() {
        return legs.stream().map(leg -> leg.who().actor).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Those who died on the way. */
    List<Casualty> dead() {
        return legs.stream().map(Leg::death).filter(Objects::nonNull).distinct().toList();
    }

    List<SquadTally> squads() {
        return SquadTally.of(legs.stream().map(Leg::who));
    }

    double start() {
        return seconds(Leg::start, STRAGGLERS);
    }

    double end() {
        return seconds(Leg::end, 1 - STRAGGLERS);
    }

    /** A ride lasts from when the first leave until nearly all have arrived. On a march, the guide counts. */
    private double seconds(ToDoubleFunction<Leg> time, double share) {
        double seconds = guide.mode() == Trail.Mode.FOOT
                ? time.applyAsDouble(guide)
                : legs.stream().mapToDouble(time).sorted().toArray()[(int) (legs.size() * share)];
        return Math.round(seconds * 10) / 10.0;
    }

    /** A jump begins where the aircraft did. */
    GroundPoint from() {
        return requireNonNullElse(guide.flight(), guide).from();
    }

    GroundPoint to() {
        return guide.to();
    }

    /** The guide of squads that go abreast may be far out on a wing. */
    GroundPoint middleAtTheEnd() {
        return GroundPoint.medianOf(legs.stream().map(leg -> leg.at(end())).toList());
    }

    /** A few smooth curves, without the guide's every turn. */
    List<GroundPoint> path() {
        List<GroundPoint> points = new ArrayList<>(
                guide.flight() == null ? guide.points() : guide.flight().points());
        if (guide.mode() == Trail.Mode.PARACHUTE) {
            points.subList(guide.flight() == null ? 1 : points.size(), points.size())
                    .clear();
            points.add(to());
        }
        return Curves.through(points, DRAWN_POINTS);
    }

    Movement.@Nullable Kind kind() {
        return switch (guide.mode()) {
            case FOOT -> Movement.Kind.FOOT;
            case VEHICLE -> Movement.Kind.CONVOY;
            case BOAT -> Movement.Kind.BOAT;
            case PARACHUTE -> Movement.Kind.PARACHUTE;
            case HELICOPTER -> guide.dismounted() ? Movement.Kind.HELICOPTER : null;
            case PLANE -> null;
        };
    }
}
