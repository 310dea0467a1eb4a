package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;

/** A point on the ground, in whole metres. In JSON it is {@code [east, north]}. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"east", "north"})
public record GroundPoint(int east, int north) {
    static GroundPoint of(double east, double north) {
        return new GroundPoint((int) Math.round(east), (int) Math.round(north));
    }

    /** Unlike {@link Math#hypot}, it gives the same on every machine. */
    public static double length(double across, double along) {
        return Math.sqrt(across * across + along * along);
    }

    double distanceTo(GroundPoint other) {
        return length(other.east - east, other.north - north);
    }
}
