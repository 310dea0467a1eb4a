package org.hotwash.mission;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnore;

/** A point in centimetres from the terrain's south-west corner, with its height above sea level. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Position(int east, int north, int up) {
    /** The largest distance from the origin on any axis: 10,000 km. */
    public static final int LIMIT = 1_000_000_000;

    public static final Position ORIGIN = new Position(0, 0, 0);

    public Position {
        if (!isWithinLimit(east) || !isWithinLimit(north) || !isWithinLimit(up)) {
            throw new IllegalArgumentException("a position must lie within 10,000 km of the origin");
        }
    }

    /** Rounds to the centimetre, and refuses what is not finite or lies past the limit. */
    public static Position ofMetres(double east, double north, double up) {
        return new Position(centimetres(east), centimetres(north), centimetres(up));
    }

    /** In centimetres, ignoring height. */
    public double distanceTo(Position other) {
        double across = (double) other.east - east;
        double along = (double) other.north - north;
        return Math.sqrt(across * across + along * along);
    }

    /** Games give the origin for something whose place they do not know. */
    @JsonIgnore
    public boolean isKnown() {
        return east != 0 || north != 0 || up != 0;
    }

    private static int centimetres(double metres) {
        return Math.abs(metres * 100) <= LIMIT ? (int) Math.round(metres * 100) : Integer.MAX_VALUE;
    }

    private static boolean isWithinLimit(int centimetres) {
        return centimetres >= -LIMIT && centimetres <= LIMIT;
    }
}
