package org.hotwash.export.picture;

import java.awt.geom.Path2D;
import java.util.List;

/** A point in a picture's own units, from its top left. */
public record Xy(double x, double y) {
    public static Path2D line(Xy... points) {
        return line(List.of(points));
    }

    public static Path2D line(List<Xy> points) {
        Path2D line = new Path2D.Double();
        line.moveTo(points.get(0).x, points.get(0).y);
        points.stream().skip(1).forEach(point -> line.lineTo(point.x, point.y));
        return line;
    }

    public static Path2D polygon(List<Xy> corners) {
        Path2D outline = line(corners);
        outline.closePath();
        return outline;
    }

    public double distanceTo(Xy other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    public Xy moved(double right, double down) {
        return new Xy(x + right, y + down);
    }

    /** This share of the way there. */
    public Xy towards(Xy other, double share) {
        return moved((other.x - x) * share, (other.y - y) * share);
    }
}
