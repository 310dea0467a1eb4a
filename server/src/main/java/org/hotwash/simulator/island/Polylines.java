package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Way;

/** Lines as lists of points. */
final class Polylines {
    private static final List<Point> COMPASS =
            IntStream.range(0, 8).mapToObj(i -> Point.ZERO.ahead(45.0 * i, 1)).toList();

    private Polylines() {}

    static List<Point> ring(Point centre, double radius) {
        List<Point> ring = new ArrayList<>(COMPASS.size());
        for (Point way : COMPASS) {
            ring.add(new Point(centre.east() + radius * way.east(), centre.north() + radius * way.north()));
        }
        return ring;
    }

    /** The same line, with points put in until none is further than the gap from the next. */
    static List<Point> dense(List<Point> line, double gap) {
        List<Point> dense = new ArrayList<>(line.subList(0, 1));
        for (int i = 1; i < line.size(); i++) {
            Point from = line.get(i - 1);
            int parts = (int) Math.ceil(from.distanceTo(line.get(i)) / gap);
            for (int part = 1; part < parts; part++) {
                dense.add(from.partWayTo(line.get(i), (double) part / parts));
            }
            dense.add(line.get(i));
        }
        return dense;
    }

    /** Rounds the corners off. The ends stay, and so does a point that would move to where it is not allowed. */
    static List<Point> smooth(List<Point> line, int passes, Predicate<Point> allowed) {
        List<Point> smooth = new ArrayList<>(line);
        for (int pass = 0; pass < passes; pass++) {
            for (int i = 1; i < smooth.size() - 1; i++) {
                Point moved = smooth.get(i).partWayTo(smooth.get(i - 1).partWayTo(smooth.get(i + 1), 0.5), 0.6);
                if (allowed.test(moved)) {
                    smooth.set(i, moved);
                }
            }
        }
        return smooth;
    }

    static Way way(double width, List<Point> line) {
        return new Way(
                width,
                line.stream()
                        .flatMapToDouble(point -> DoubleStream.of(point.east(), point.north()))
                        .toArray());
    }

    static List<Point> of(Way way) {
        return IntStream.range(0, way.size())
                .mapToObj(i -> new Point(way.east(i), way.north(i)))
                .toList();
    }
}
