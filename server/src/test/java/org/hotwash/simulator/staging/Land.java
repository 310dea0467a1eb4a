package org.hotwash.simulator.staging;

import java.util.List;
import java.util.stream.IntStream;
import org.hotwash.simulator.island.Island;
import org.hotwash.simulator.island.RoutePlanner;
import org.hotwash.simulator.math.Point;

/** The simulator's island, stretched to the size of a real terrain. One that is made at that size takes seconds. */
final class Land {
    static final double SIZE = 16_384;

    private static final double STRETCH = 4;
    private static final Island ISLAND = new Island(9, SIZE / STRETCH);
    private static final RoutePlanner ROADS = new RoutePlanner(ISLAND);

    private Land() {}

    static double heightAt(Point point) {
        Point small = shrink(point);
        return ISLAND.heightAt(small.east(), small.north());
    }

    static boolean contains(Point point) {
        return ISLAND.mainland().contains(shrink(point));
    }

    static boolean isDry(Point from, Point to) {
        return contains(from) && contains(to) && ISLAND.mainland().isClear(shrink(from), shrink(to));
    }

    static boolean isSea(Point from, Point to) {
        return IntStream.rangeClosed(0, 20).allMatch(i -> heightAt(from.partWayTo(to, i / 20.0)) < 0);
    }

    static Point ashore(Point point) {
        return Point.ZERO.partWayTo(ISLAND.mainland().ashore(shrink(point)), STRETCH);
    }

    static List<Point> route(Point from, Point to) {
        return ROADS.route(shrink(from), shrink(to), closed -> false).stream()
                .map(corner -> Point.ZERO.partWayTo(corner, STRETCH))
                .toList();
    }

    private static Point shrink(Point point) {
        return new Point(
                Math.max(0, Math.min(SIZE, point.east())) / STRETCH,
                Math.max(0, Math.min(SIZE, point.north())) / STRETCH);
    }
}
