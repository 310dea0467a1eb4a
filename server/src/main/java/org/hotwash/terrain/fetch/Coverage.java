package org.hotwash.terrain.fetch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.mission.Position;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Pyramid;

/** The ground that recordings cover, and how many visited each part of it. */
public final class Coverage {
    private static final int CELL_METRES = 50;
    private static final double OUTLIERS = 0.04;
    private static final double NARROWEST_METRES = 1_500;

    /** Of a preview, as width over height. */
    private static final double SHAPE = 1.5;

    private final Map<Pyramid.Cell, Integer> visits = new HashMap<>();

    /** One unit's way, in any order. It counts once in each place, however long it stayed. */
    public void add(Stream<Position> way) {
        way.filter(Position::isKnown)
                .map(at -> new Pyramid.Cell(
                        Math.floorDiv(at.east(), 100 * CELL_METRES), Math.floorDiv(at.north(), 100 * CELL_METRES)))
                .distinct()
                .forEach(cell -> visits.merge(cell, 1, Integer::sum));
    }

    boolean isEmpty() {
        return visits.isEmpty();
    }

    private static double metres(int cell) {
        return (cell + 0.5) * CELL_METRES;
    }

    /** Whether most of it lies inside. Aircraft and bases may lie off any terrain. */
    boolean fits(Bounds bounds) {
        long balance = visits.entrySet().stream()
                .mapToLong(cell -> cell.getValue()
                        * (bounds.contains(
                                        metres(cell.getKey().x()),
                                        metres(cell.getKey().y()))
                                ? 1L
                                : -3L))
                .sum();
        return balance >= 0;
    }

    /** The tiles under and around it, the most visited first. */
    List<Pyramid.Cell> tiles(Pyramid pyramid, Bounds bounds, int zoom) {
        double margin = pyramid.tileSize() * pyramid.metresPerPixel(zoom) / 2;
        Map<Pyramid.Cell, Integer> tiles = new HashMap<>();
        visits.forEach((cell, count) -> {
            if (bounds.contains(metres(cell.x()), metres(cell.y()))) {
                pyramid.over(Bounds.around(metres(cell.x()), metres(cell.y()), margin), bounds, zoom)
                        .forEach(tile -> tiles.merge(tile, count, Integer::sum));
            }
        });
        return tiles.entrySet().stream()
                .sorted(Map.Entry.<Pyramid.Cell, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** What a preview shows of it, or else of a map with these bounds. */
    Bounds box(Bounds whole) {
        Bounds box = isEmpty()
                ? whole
                : new Bounds(
                        quantile(Pyramid.Cell::x, OUTLIERS),
                        quantile(Pyramid.Cell::y, OUTLIERS),
                        quantile(Pyramid.Cell::x, 1 - OUTLIERS),
                        quantile(Pyramid.Cell::y, 1 - OUTLIERS));
        double half = 0.6 * Math.max(NARROWEST_METRES, Math.max(box.width(), box.depth() * SHAPE));
        double east = (box.west() + box.east()) / 2;
        double north = (box.south() + box.north()) / 2;
        return new Bounds(east - half, north - half / SHAPE, east + half, north + half / SHAPE);
    }

    private double quantile(ToIntFunction<Pyramid.Cell> axis, double share) {
        int[] sorted = visits.entrySet().stream()
                .flatMapToInt(cell ->
                        IntStream.generate(() -> axis.applyAsInt(cell.getKey())).limit(cell.getValue()))
                .sorted()
                .toArray();
        return metres(sorted[(int) (share * sorted.length)]);
    }
}
