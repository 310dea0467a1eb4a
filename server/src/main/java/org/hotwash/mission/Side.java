package org.hotwash.mission;

import java.util.Locale;

/** The four sides that OCAP knows. Any number of factions can share one. */
public enum Side {
    WEST,
    EAST,
    GUER,
    CIV;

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
