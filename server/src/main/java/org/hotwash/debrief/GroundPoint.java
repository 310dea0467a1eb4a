package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.Collection;
import org.hotwash.mission.Position;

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

    static GroundPoint of(Position position) {
        return of(position.east() / 100.0, position.north() / 100.0);
    }

    /** The middle one on each axis, which a few strays do not move. There must be at least one. */
    static GroundPoint medianOf(Collection<GroundPoint> spots) {
        return new GroundPoint(
                spots.stream().mapToInt(GroundPoint::east).sorted().toArray()[spots.size() / 2],
                spots.stream().mapToInt(GroundPoint::north).sorted().toArray()[spots.size() / 2]);
    }

    /** From 0 to 180 degrees. */
    static double angleBetween(double bearing, double other) {
        return Math.abs(Math.IEEEremainder(bearing - other, 360));
    }

    /** In degrees from north, from 0 to 360. */
    double bearingTo(GroundPoint other) {
        return (Math.toDegrees(StrictMath.atan2(other.east - east, other.north - north)) + 360) % 360;
    }

    /** This share of the way there. */
    GroundPoint towards(GroundPoint other, double share) {
        return of(east + (other.east - east) * share, north + (other.north - north) * share);
    }

    double distanceTo(GroundPoint other) {
        return length(other.east - east, other.north - north);
    }
}
