package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A position that several of one side held at once.
 *
 * @param dead those who died holding it
 * @param fell whether it ended with the enemy killing its last holder, and with most of them dead
 */
record Post(
        SideTally side,
        GroundPoint at,
        int radius,
        double start,
        double end,
        List<Itineraries.Stay> stays,
        List<Casualty> dead,
        boolean fell) {
    private static final double METRES = 200;
    private static final int SMALLEST_RADIUS = 40;
    private static final int FEWEST = 3;

    /** In order of their ends. */
    static List<Post> of(List<Itineraries.Stay> stays, double from) {
        List<Post> posts = new ArrayList<>();
        stays.stream()
                .filter(stay -> stay.end() > from)
                .collect(Collectors.groupingBy(
                        stay -> requireNonNull(stay.who().side), TreeMap::new, Collectors.toList()))
                .forEach((side, own) -> {
                    for (List<Itineraries.Stay> heap : Clusters.of(own, Itineraries.Stay::at, METRES)) {
                        spellsOf(heap).stream()
                                .filter(spell -> holders(spell) >= FEWEST)
                                .forEach(spell -> posts.add(of(side, spell)));
                    }
                });
        posts.sort(Comparator.comparingDouble(Post::end));
        return posts;
    }

    /** Cut wherever nobody was there. */
    private static List<List<Itineraries.Stay>> spellsOf(List<Itineraries.Stay> heap) {
        heap.sort(Comparator.comparingDouble(Itineraries.Stay::start));
        List<List<Itineraries.Stay>> spells = new ArrayList<>();
        double heldUntil = Double.NEGATIVE_INFINITY;
        for (Itineraries.Stay stay : heap) {
            if (stay.start() > heldUntil) {
                spells.add(new ArrayList<>());
            }
            spells.get(spells.size() - 1).add(stay);
            heldUntil = Math.max(heldUntil, stay.end());
        }
        return spells;
    }

    private static Post of(SideTally side, List<Itineraries.Stay> stays) {
        GroundPoint at =
                GroundPoint.medianOf(stays.stream().map(Itineraries.Stay::at).toList());
        double spread = stays.stream()
                .mapToDouble(stay -> stay.at().distanceTo(at))
                .average()
                .orElseThrow();
        Itineraries.Stay last = Collections.max(stays, Comparator.comparingDouble(Itineraries.Stay::end));
        List<Casualty> dead = stays.stream()
                .map(Itineraries.Stay::death)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        boolean fell = last.death() != null && last.death().isHostile() && dead.size() * 2 > holders(stays);
        return new Post(side, at, SMALLEST_RADIUS + (int) spread, stays.get(0).start(), last.end(), stays, dead, fell);
    }

    static int holders(List<Itineraries.Stay> stays) {
        return (int) stays.stream().map(stay -> stay.who().actor).distinct().count();
    }
}
