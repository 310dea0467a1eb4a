package org.hotwash.debrief;

import java.util.List;

/** The centre and extent of many points, without the points. */
final class PointSpread {
    private long count;
    private double east;
    private double north;
    private double eastSquares;
    private double northSquares;

    void add(double atEast, double atNorth) {
        count++;
        east += atEast;
        north += atNorth;
        eastSquares += atEast * atEast;
        northSquares += atNorth * atNorth;
    }

    void add(GroundPoint spot) {
        add(spot.east(), spot.north());
    }

    void add(PointSpread other) {
        count += other.count;
        east += other.east;
        north += other.north;
        eastSquares += other.eastSquares;
        northSquares += other.northSquares;
    }

    boolean isEmpty() {
        return count == 0;
    }

    GroundPoint centre() {
        return GroundPoint.of(east(), north());
    }

    double east() {
        return east / count;
    }

    double north() {
        return north / count;
    }

    double distanceTo(double atEast, double atNorth) {
        return GroundPoint.length(atEast - east(), atNorth - north());
    }

    /** Two opposite corners of the box that holds most of them. */
    List<GroundPoint> corners() {
        double wide = 1.5 * Math.sqrt(Math.max(0, eastSquares / count - east() * east()));
        double deep = 1.5 * Math.sqrt(Math.max(0, northSquares / count - north() * north()));
        return isEmpty()
                ? List.of()
                : List.of(GroundPoint.of(east() - wide, north() - deep), GroundPoint.of(east() + wide, north() + deep));
    }
}
