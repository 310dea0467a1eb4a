package org.hotwash.terrain.survey;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.hotwash.terrain.Way;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.operation.linemerge.LineMerger;

/** Gathers roads, which come repeatedly and in Arma 3 as short pieces, and joins those of one width that meet. */
final class WayNetwork {
    /** Ends in the same or neighbouring squares of this size are taken to meet. */
    private static final double REACH = 0.5;

    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    private record Shape(double width, DoubleBuffer points) {}

    private record Square(long column, long row) {}

    private final Set<Shape> shapes = new LinkedHashSet<>();
    private int points;

    void add(Way way) {
        if (shapes.add(new Shape(way.width(), DoubleBuffer.wrap(way.points())))) {
            points += way.size();
        }
    }

    int points() {
        return points;
    }

    List<Way> joined() {
        Map<Double, LineMerger> byWidth = new TreeMap<>();
        Map<Square, Coordinate> ends = new HashMap<>();
        for (Shape shape : shapes) {
            Way way = new Way(shape.width(), shape.points().array());
            Coordinate[] line = new Coordinate[way.size()];
            Arrays.setAll(line, index -> new Coordinate(way.east(index), way.north(index)));
            line[0] = meeting(ends, line[0]);
            line[line.length - 1] = meeting(ends, line[line.length - 1]);
            byWidth.computeIfAbsent(way.width(), width -> new LineMerger()).add(GEOMETRY.createLineString(line));
        }
        List<Way> ways = new ArrayList<>();
        byWidth.forEach((width, merger) -> {
            for (Object line : merger.getMergedLineStrings()) {
                Coordinate[] corners = ((LineString) line).getCoordinates();
                DoubleStream flat = Arrays.stream(corners).flatMapToDouble(point -> DoubleStream.of(point.x, point.y));
                ways.add(new Way(width, flat.toArray()));
            }
        });
        return ways;
    }

    private static Coordinate meeting(Map<Square, Coordinate> ends, Coordinate end) {
        long column = Math.round(end.x / REACH);
        long row = Math.round(end.y / REACH);
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            Coordinate other = ends.get(new Square(column + neighbour % 3 - 1, row + neighbour / 3 - 1));
            if (other != null) {
                return other;
            }
        }
        ends.put(new Square(column, row), end);
        return end;
    }
}
