package org.hotwash.terrain;

import org.jspecify.annotations.Nullable;

/**
 * A footprint, by its centre. The length lies along the bearing, in degrees from north.
 *
 * @param height of its top above the ground at its centre; null if it was not measured
 */
public record Building(
        double east,
        double north,
        double width,
        double length,
        double bearing,
        @Nullable Double height) {

    public Building(double east, double north, double width, double length, double bearing) {
        this(east, north, width, length, bearing, null);
    }
}
