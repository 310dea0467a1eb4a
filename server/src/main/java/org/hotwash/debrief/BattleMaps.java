package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/** Draws each phase: who went where, what was held, and where the losses fell. */
record BattleMaps(List<Leg> legs, List<Post> posts) {
    private static final int ARROWS = 8;
    private static final int CANDIDATES = 150;
    private static final int POSITIONS = 12;
    private static final int HEAPS_OF_DEAD = 16;
    private static final double SHORTEST_ARROW = 150;

    /** Beside the weightiest arrow, a lighter one than this share of it is clutter. */
    private static final double LEAST_SHARE = 0.03;

    /** Of a picture of any size, about this share lies between heaps of dead, and a shorter arrow is a blot. */
    private static final double HEAP_SHARE = 1 / 14.0;

    /** The losses are those of this time. */
    BattleMap of(double start, double end, List<Casualty> losses) {
        BattleMap all = new BattleMap(arrows(start, end), positions(start, end), fallen(losses));
        Bounds box = boxOf(all, true);
        double shortest = box == null ? 0 : HEAP_SHARE * Math.max(box.east() - box.west(), box.north() - box.south());
        return new BattleMap(
                all.arrows().stream()
                        .filter(arrow -> Curves.lengthOf(arrow.points()) >= shortest)
                        .toList(),
                all.positions(),
                all.losses());
    }

    /** Where there was fighting, it shows that and how the troops came to it, and not a long flight. */
    static @Nullable Bounds boxOf(BattleMap map, boolean fighting) {
        int deaths = map.losses().stream().mapToInt(BattleMap.Fallen::deaths).sum();
        List<GroundPoint> field =
                new ArrayList<>(map.losses().stream().map(BattleMap.Fallen::at).toList());
        List<GroundPoint> spots = new ArrayList<>();
        map.arrows().forEach(arrow -> spots.addAll(arrow.points()));
        map.positions().forEach(held -> spots.add(held.at()));
        spots.addAll(field);
        if (fighting && deaths >= 5) {
            List<GroundPoint> dead = map.losses().stream()
                    .flatMap(heap -> Collections.nCopies(heap.deaths(), heap.at()).stream())
                    .toList();
            GroundPoint centre = GroundPoint.medianOf(dead);
            double most = dead.stream().mapToDouble(centre::distanceTo).sorted().toArray()[deaths * 4 / 5];
            spots.removeIf(spot -> spot.distanceTo(centre) > 1_000 + 1.5 * most);
        }
        return spots.isEmpty() ? null : Gazetteer.boxOf(spots);
    }

    private List<BattleMap.Arrow> arrows(double start, double end) {
        Set<Leg> flights = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Leg> shown = new ArrayList<>();
        for (Leg leg : legs) {
            if (leg.mode() == Trail.Mode.PARACHUTE && leg.start() >= start && leg.start() < end) {
                shown.add(leg);
                flights.add(leg.flight());
            }
        }
        for (Leg leg : legs) {
            if (leg.mode() != Trail.Mode.PARACHUTE
                    && leg.end() > start
                    && leg.start() < end
                    && !flights.contains(leg)) {
                shown.add(leg.between(start, end));
            }
        }
        shown.removeIf(leg -> leg.mode() != Trail.Mode.PARACHUTE && leg.metres() < SHORTEST_ARROW);
        List<Column> largest = Column.of(shown).stream().limit(CANDIDATES).toList();
        boolean groundWar = largest.stream().anyMatch(column -> column.kind() != null);
        List<Column> columns = Column.flowsOf(
                        largest, (leg, guide) -> !leg.mode().flies())
                .stream()
                // A lone aircraft that circles is not what a phase is about.
                .filter(column -> column.kind() != null || column.legs().size() > 2 || !groundWar)
                .sorted(Comparator.comparingDouble(column -> -Movements.weightOf(column)))
                .toList();
        return columns.stream()
                .filter(column -> Movements.weightOf(column) >= LEAST_SHARE * Movements.weightOf(columns.get(0))
                        && (column.legs().size() > 1 || columns.get(0).legs().size() < 4)
                        && column.from().distanceTo(column.to()) >= SHORTEST_ARROW)
                .limit(ARROWS)
                .map(BattleMaps::arrowOf)
                .toList();
    }

    private static BattleMap.Arrow arrowOf(Column column) {
        Movement.Kind kind = column.kind();
        return new BattleMap.Arrow(
                column.side().row(),
                kind == null ? BattleMap.Kind.FLIGHT : BattleMap.Kind.valueOf(kind.name()),
                column.units().size(),
                SquadTally.indicesOf(column.squads()),
                column.path());
    }

    private List<BattleMap.Held> positions(double start, double end) {
        List<BattleMap.Held> positions = new ArrayList<>();
        for (Post post : posts) {
            boolean fell = post.fell() && post.end() > start && post.end() <= end;
            List<Itineraries.Stay> there = post.stays().stream()
                    .filter(stay -> Math.min(end, stay.end()) - Math.max(start, stay.start())
                            > (stay.death() == null ? (end - start) / 2 : 0))
                    .toList();
            if (fell || Post.holders(there) > 2) {
                positions.add(new BattleMap.Held(
                        post.side().row(),
                        post.at(),
                        post.radius(),
                        Post.holders(there),
                        SquadTally.indicesOf(SquadTally.of(there.stream().map(Itineraries.Stay::who))),
                        fell));
            }
        }
        return positions.stream()
                .sorted(Comparator.comparing((BattleMap.Held held) -> !held.fell())
                        .thenComparingInt(held -> -held.units()))
                .limit(POSITIONS)
                .toList();
    }

    private static List<BattleMap.Fallen> fallen(List<Casualty> losses) {
        List<Casualty> dead = losses.stream()
                .filter(loss -> loss.isDeath() && loss.at != null)
                .toList();
        if (dead.isEmpty()) {
            return List.of();
        }
        GroundPoint centre = GroundPoint.medianOf(Casualty.spotsOf(dead, 0));
        double spread = Casualty.spotsOf(dead, 0).stream()
                .mapToDouble(centre::distanceTo)
                .sorted()
                .toArray()[dead.size() * 4 / 5];
        // Wider heaps, until few enough hold every death.
        for (double radius = Math.max(60, 3 * spread * HEAP_SHARE); ; radius *= 1.5) {
            List<BattleMap.Fallen> heaps = new ArrayList<>();
            SortedMap<SideTally, List<Casualty>> bySide = SideLabels.bySide(dead);
            for (Map.Entry<SideTally, List<Casualty>> side : bySide.entrySet()) {
                for (List<GroundPoint> heap : Clusters.of(Casualty.spotsOf(side.getValue(), 0), spot -> spot, radius)) {
                    heaps.add(new BattleMap.Fallen(side.getKey().row(), GroundPoint.medianOf(heap), heap.size()));
                }
            }
            if (heaps.size() <= Math.max(HEAPS_OF_DEAD, bySide.size())) {
                heaps.sort(Comparator.comparingInt(heap -> -heap.deaths()));
                return List.copyOf(heaps);
            }
        }
    }
}
