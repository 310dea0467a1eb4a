package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sorts things on the ground into heaps. */
final class Clusters {
    private Clusters() {}

    /** The largest first. Each heap has all that is left within the radius of the most crowded spot that is left. */
    static <T> List<List<T>> of(Collection<T> things, Function<T, GroundPoint> place, double radius) {
        Map<GroundPoint, List<T>> cells = new LinkedHashMap<>();
        for (T thing : things) {
            GroundPoint at = place.apply(thing);
            GroundPoint cell = GroundPoint.of(at.east() / radius, at.north() / radius);
            cells.computeIfAbsent(cell, absent -> new ArrayList<>()).add(thing);
        }
        List<List<T>> heaps = new ArrayList<>();
        for (GroundPoint cell : cells.keySet().stream()
                .sorted(Comparator.comparingInt(
                        key -> -around(cells, key).mapToInt(List::size).sum()))
                .toList()) {
            List<T> seeds = requireNonNull(cells.get(cell));
            while (!seeds.isEmpty()) {
                GroundPoint middle =
                        GroundPoint.medianOf(seeds.stream().map(place).toList());
                GroundPoint centre = seeds.stream()
                        .map(place)
                        .min(Comparator.comparingDouble(middle::distanceTo))
                        .orElseThrow();
                List<T> heap = new ArrayList<>();
                around(cells, cell)
                        .forEach(near -> near.removeIf(
                                thing -> place.apply(thing).distanceTo(centre) <= radius && heap.add(thing)));
                heaps.add(heap);
            }
        }
        heaps.sort(Comparator.comparingInt(heap -> -heap.size()));
        return heaps;
    }

    private static <T> Stream<List<T>> around(Map<GroundPoint, List<T>> cells, GroundPoint cell) {
        return IntStream.range(0, 9)
                .mapToObj(i -> cells.get(new GroundPoint(cell.east() + i % 3 - 1, cell.north() + i / 3 - 1)))
                .filter(Objects::nonNull);
    }
}
