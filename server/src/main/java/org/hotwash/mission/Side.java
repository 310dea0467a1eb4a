package org.hotwash.mission;

import java.util.Locale;

/** The four sides that OCAP knows. Any number of factions can share one. */
public enum Side {
    WEST("#2F74E0"),
    EAST("#D8423A"),
    GUER("#2E9E55"),
    CIV("#A05CC8");

    private final String colour;

    Side(String colour) {
        this.colour = colour;
    }

    /** {@code #RRGGBB}, for a faction that has none of its own. */
    public String colour() {
        return colour;
    }

    /** The side that either game's stock faction key stands for. Anything else is civilian. */
    public static Side ofKey(String key) {
        return switch (key.toUpperCase(Locale.ROOT)) {
            case "WEST", "BLUFOR", "US" -> WEST;
            case "EAST", "OPFOR", "USSR" -> EAST;
            case "GUER", "INDEPENDENT", "INDFOR", "IND", "RESISTANCE", "FIA" -> GUER;
            default -> CIV;
        };
    }
}
