package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;

/** A point on the ground, in whole metres. In JSON it is {@code [east, north]}. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"east", "north"})
public record Spot(int east, int north) {
    static Spot of(double east, double north) {
        return new Spot((int) Math.round(east), (int) Math.round(north));
    }

    double distanceTo(Spot other) {
        double across = other.east - east;
        double along = other.north - north;
        return Math.sqrt(across * across + along * along);
    }
}
