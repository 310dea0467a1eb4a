package org.hotwash.mission;

import com.fasterxml.jackson.annotation.JsonFormat;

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

    private static int centimetres(double metres) {
        return Math.abs(metres * 100) <= LIMIT ? (int) Math.round(metres * 100) : Integer.MAX_VALUE;
    }

    private static boolean isWithinLimit(int centimetres) {
        return centimetres >= -LIMIT && centimetres <= LIMIT;
    }
}
