package org.hotwash.debrief;

import java.math.BigDecimal;
import java.util.List;

/** Numbers and lists as a sentence has them. */
final class Phrases {
    private static final List<String> POINTS =
            List.of("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");

    private Phrases() {}

    /** The nearest of eight compass points. */
    static String way(GroundPoint from, GroundPoint to) {
        double turns = StrictMath.atan2(to.east() - from.east(), to.north() - from.north()) / (2 * Math.PI);
        return POINTS.get(Math.floorMod(Math.round(turns * POINTS.size()), POINTS.size()));
    }

    static String length(int metres) {
        return metres < 1_000
                ? metres + " m"
                : BigDecimal.valueOf(Math.round(metres / 100.0), 1)
                                .stripTrailingZeros()
                                .toPlainString() + " km";
    }

    /** To the nearest ten metres, beyond a stone's throw. */
    static String roughLength(int metres) {
        return length(metres < 30 ? metres : (metres + 5) / 10 * 10);
    }

    static String duration(double seconds) {
        long minutes = Math.round(seconds / 60);
        if (seconds < 90) {
            return Math.max(1, Math.round(seconds)) + " s";
        }
        return minutes < 60
                ? minutes + " min"
                : minutes / 60 + " h" + (minutes % 60 == 0 ? "" : " " + minutes % 60 + " min");
    }

    /** {@code a, b and c}. */
    static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** One or two items, or the first and {@code 4 more}. */
    static String shortList(List<String> items) {
        return list(items.size() <= 2 ? items : List.of(items.get(0), (items.size() - 1) + " more"));
    }

    /** With a full stop, unless it has an ending of its own. */
    static String sentence(String text) {
        return text.matches("(?s).*[.!?]”?") ? text : text + ".";
    }
}
