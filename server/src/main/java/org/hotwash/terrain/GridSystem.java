package org.hotwash.terrain;

import java.util.Locale;

/** Where the game's own grid references count from. Some Arma 3 terrains count their northings down from the top. */
public record GridSystem(double east, double north, boolean southward) {
    public static final GridSystem USUAL = new GridSystem(0, 0, false);

    /** Six figures, as {@code 045 112}. */
    public String reference(double atEast, double atNorth) {
        return figures(atEast - east) + " " + figures(southward ? north - atNorth : atNorth - north);
    }

    private static String figures(double metres) {
        long squares = (long) Math.floor(metres / 100);
        return (squares < 0 ? "-" : "") + String.format(Locale.ROOT, "%03d", Math.abs(squares));
    }
}
