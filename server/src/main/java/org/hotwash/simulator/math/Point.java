package org.hotwash.simulator.math;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A spot on the map, in metres from its south-west corner. */
public record Point(double east, double north) {
    public static final Point ZERO = new Point(0, 0);

    public static Point meanOf(List<Point> points) {
        Point sum = points.stream().reduce(ZERO, Point::plus);
        return new Point(sum.east / points.size(), sum.north / points.size());
    }

    public Point plus(Point offset) {
        return new Point(east + offset.east, north + offset.north);
    }

    public double distanceTo(Point other) {
        double across = other.east - east;
        double along = other.north - north;
        return Math.sqrt(across * across + along * along);
    }

    /** The first of them if several are as near. There must be one. */
    public Point nearestOf(List<Point> points) {
        return Collections.min(points, Comparator.comparingDouble(this::distanceTo));
    }

    public double bearingTo(Point other) {
        return StrictMath.toDegrees(StrictMath.atan2(other.east - east, other.north - north));
    }

    public Point ahead(double bearing, double distance) {
        return offset(bearing, distance, 0);
    }

    /** The point so far forward and so far to the right of someone who stands here and faces the bearing. */
    public Point offset(double bearing, double forward, double right) {
        double sin = StrictMath.sin(StrictMath.toRadians(bearing));
        double cos = StrictMath.cos(StrictMath.toRadians(bearing));
        return new Point(east + forward * sin + right * cos, north + forward * cos - right * sin);
    }

    /** Goes at most this far, and never past the goal. */
    public Point towards(Point goal, double distance) {
        double whole = distanceTo(goal);
        return whole <= distance ? goal : partWayTo(goal, distance / whole);
    }

    public Point partWayTo(Point goal, double share) {
        return new Point(east + (goal.east - east) * share, north + (goal.north - north) * share);
    }
}
