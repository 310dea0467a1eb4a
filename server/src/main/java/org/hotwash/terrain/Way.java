package org.hotwash.terrain;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.locationtech.jts.geom.Envelope;

/**
 * A road or a river. Its points are east and north in turn.
 *
 * @param kind {@code main}, {@code road}, {@code track}, {@code trail} or {@code runway}; empty if its source gives none
 */
public record Way(
        double width,
        double[] points,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String kind) {
    public Way(double width, double[] points) {
        this(width, points, "");
    }

    public int size() {
        return points.length / 2;
    }

    public double east(int index) {
        return points[2 * index];
    }

    public double north(int index) {
        return points[2 * index + 1];
    }

    public Bounds extent() {
        Envelope box = new Envelope();
        for (int index = 0; index < size(); index++) {
            box.expandToInclude(east(index), north(index));
        }
        return new Bounds(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY());
    }
}
