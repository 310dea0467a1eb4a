package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;

/** Turns a track into a line that a draughtsman would draw. */
final class Curves {
    private static final int ROUNDINGS = 2;

    private Curves() {}

    static double lengthOf(List<GroundPoint> points) {
        return IntStream.range(1, points.size())
                .mapToDouble(i -> points.get(i - 1).distanceTo(points.get(i)))
                .sum();
    }

    /** To the nearest point of a line. */
    static double distance(GroundPoint spot, List<GroundPoint> line) {
        return Distance.pointToSegmentString(
                coordinateOf(spot), line.stream().map(Curves::coordinateOf).toArray(Coordinate[]::new));
    }

    private static Coordinate coordinateOf(GroundPoint spot) {
        return new Coordinate(spot.east(), spot.north());
    }

    /** Takes this many points evenly along it, and rounds their corners off (Chaikin's way). The ends stay. */
    static List<GroundPoint> through(List<GroundPoint> track, int count) {
        double step = lengthOf(track) / (count - 1);
        List<GroundPoint> points = new ArrayList<>(List.of(track.get(0)));
        double gone = 0;
        for (int i = 1; i < track.size(); i++) {
            double length = track.get(i - 1).distanceTo(track.get(i));
            while (points.size() < count - 1 && points.size() * step < gone + length) {
                points.add(track.get(i - 1).towards(track.get(i), (points.size() * step - gone) / length));
            }
            gone += length;
        }
        points.add(track.get(track.size() - 1));
        for (int round = 0; round < ROUNDINGS; round++) {
            List<GroundPoint> rounded = new ArrayList<>(List.of(points.get(0)));
            for (int i = 1; i < points.size() - 1; i++) {
                rounded.add(points.get(i).towards(points.get(i - 1), 0.25));
                rounded.add(points.get(i).towards(points.get(i + 1), 0.25));
            }
            rounded.add(points.get(points.size() - 1));
            points = rounded;
        }
        return List.copyOf(points);
    }
}
