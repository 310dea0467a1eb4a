package org.hotwash.terrain.ground;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Way;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.MinimumAreaRectangle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Makes geometry from loose points, and turns outlines into buildings and centre lines. Too few points make an empty shape. */
final class Shapes {
    static final GeometryFactory GEOMETRY = new GeometryFactory();

    /** Metres that a line may move when its points are thinned. */
    private static final double TOLERANCE = 0.2;

    private Shapes() {}

    static Geometry point(Coordinate at) {
        return at.isValid() ? GEOMETRY.createPoint(at) : GEOMETRY.createPoint();
    }

    static Geometry line(Coordinate[] points) {
        Coordinate[] valid = CoordinateArrays.removeRepeatedOrInvalidPoints(points);
        return valid.length < 2 ? GEOMETRY.createLineString() : GEOMETRY.createLineString(valid);
    }

    /** The outer ring first. */
    static Geometry polygon(List<Coordinate[]> rings) {
        List<Coordinate[]> closed = rings.stream().map(Shapes::closed).toList();
        return closed.isEmpty() || closed.get(0).length < 4
                ? GEOMETRY.createPolygon()
                : GEOMETRY.createPolygon(
                        GEOMETRY.createLinearRing(closed.get(0)),
                        closed.stream()
                                .skip(1)
                                .filter(ring -> ring.length >= 4)
                                .map(GEOMETRY::createLinearRing)
                                .toArray(LinearRing[]::new));
    }

    static Coordinate[] closed(Coordinate[] ring) {
        CoordinateList points = new CoordinateList(CoordinateArrays.removeRepeatedOrInvalidPoints(ring));
        points.closeRing();
        return points.toCoordinateArray();
    }

    /** The smallest box that holds it, with its length along the longer side. Empty if it has no area. */
    static Optional<Building> box(Geometry outline, @Nullable Double height) {
        Coordinate[] corners = MinimumAreaRectangle.getMinimumRectangle(outline).getCoordinates();
        if (corners.length < 4) {
            return Optional.empty();
        }
        LineSegment first = new LineSegment(corners[0], corners[1]);
        LineSegment second = new LineSegment(corners[1], corners[2]);
        LineSegment along = first.getLength() > second.getLength() ? first : second;
        Coordinate centre = LineSegment.midPoint(corners[0], corners[2]);
        return Optional.of(new Building(
                rounded(centre.x),
                rounded(centre.y),
                rounded(Math.min(first.getLength(), second.getLength())),
                rounded(along.getLength()),
                rounded((450 - Math.toDegrees(along.angle())) % 180),
                height));
    }

    static Way way(Geometry line, double width, String kind) {
        double[] points = Arrays.stream(
                        DouglasPeuckerSimplifier.simplify(line, TOLERANCE).getCoordinates())
                .flatMapToDouble(point -> DoubleStream.of(rounded(point.x), rounded(point.y)))
                .toArray();
        return new Way(rounded(width), points, kind);
    }

    /** The road that an outline was drawn round: a box, as for a bridge or a runway, or a strip of one width with round ends. */
    static Optional<Way> centreLine(Polygon outline, String kind) {
        double around = outline.getLength();
        double width = (around - Math.sqrt(Math.max(0, around * around - 4 * Math.PI * outline.getArea()))) / Math.PI;
        Optional<Building> box = box(outline, null);
        if (box.isEmpty() || width < TOLERANCE) {
            return Optional.empty();
        } else if (outline.getNumPoints() <= 5 || around < 8 * width) {
            return box.map(each -> axisOf(each, kind));
        }
        if (outline.getNumInteriorRing() > 0) {
            return Optional.of(way(
                    line(between(outline.getExteriorRing().getCoordinates(), outline.getInteriorRingN(0))),
                    width,
                    kind));
        }
        Coordinate[] points = evenly(outline.getExteriorRing(), Math.max(1, width / 4));
        int perWidth = (int) Math.ceil(width * points.length / around);
        int start = tip(points, 0, points.length, 2 * perWidth);
        int end = tip(points, start + points.length / 4, start + points.length * 3 / 4, 2 * perWidth);
        CoordinateList centre = new CoordinateList();
        centre.add(across(points, start, perWidth * 3 / 4).midPoint(), false);
        centre.add(
                between(
                        slice(points, start + 2 * perWidth, end - 2 * perWidth),
                        line(slice(points, end, start + points.length))),
                false);
        centre.add(across(points, end, perWidth * 3 / 4).midPoint(), false);
        return Optional.of(way(line(centre.toCoordinateArray()), width, kind)).filter(way -> way.size() >= 2);
    }

    private static Way axisOf(Building box, String kind) {
        double east = Math.sin(Math.toRadians(box.bearing())) * box.length() / 2;
        double north = Math.cos(Math.toRadians(box.bearing())) * box.length() / 2;
        double[] ends = {box.east() - east, box.north() - north, box.east() + east, box.north() + north};
        return new Way(box.width(), Arrays.stream(ends).map(Shapes::rounded).toArray(), kind);
    }

    private static Coordinate[] evenly(LineString ring, double apart) {
        List<Coordinate> points = new ArrayList<>();
        double next = 0;
        for (int index = 1; index < ring.getNumPoints(); index++) {
            LineSegment edge = new LineSegment(ring.getCoordinateN(index - 1), ring.getCoordinateN(index));
            for (; next < edge.getLength(); next += apart) {
                points.add(edge.pointAlong(next / edge.getLength()));
            }
            next -= edge.getLength();
        }
        return points.toArray(Coordinate[]::new);
    }

    /** At an end of the strip, the points some way before and after lie closest together. */
    private static int tip(Coordinate[] ring, int from, int to, int reach) {
        return IntStream.rangeClosed(from, to)
                .boxed()
                .min(Comparator.comparingDouble(
                        index -> across(ring, index, reach).getLength()))
                .orElse(from);
    }

    private static LineSegment across(Coordinate[] ring, int index, int reach) {
        return new LineSegment(ring[Math.floorMod(index - reach, ring.length)], ring[(index + reach) % ring.length]);
    }

    private static Coordinate[] slice(Coordinate[] ring, int from, int to) {
        return IntStream.rangeClosed(from, to)
                .mapToObj(index -> ring[index % ring.length])
                .toArray(Coordinate[]::new);
    }

    private static Coordinate[] between(Coordinate[] side, Geometry otherSide) {
        IndexedFacetDistance other = new IndexedFacetDistance(otherSide);
        return Arrays.stream(otherSide.isEmpty() ? new Coordinate[0] : side)
                .map(point -> LineSegment.midPoint(point, other.nearestPoints(point(point))[0]))
                .toArray(Coordinate[]::new);
    }

    static double rounded(double metres) {
        return Math.round(metres * 10) / 10.0;
    }
}
