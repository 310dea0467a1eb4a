package org.hotwash.export.report;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.hotwash.mission.MissionInfo;

/** Figures and names as a reader wants them. */
public final class ReportText {
    private ReportText() {}

    public static String title(MissionInfo mission, int part) {
        return (mission.title().isBlank() ? MissionInfo.UNTITLED : mission.title())
                + (part > 1 ? ", part " + part : "");
    }

    /** {@code hotwash_island} reads as {@code Hotwash Island}. */
    public static String terrain(MissionInfo mission) {
        return Arrays.stream(mission.world().split("[_-]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining(" "));
    }

    /** As {@code 1:05:09}. */
    public static String clock(double seconds) {
        long whole = Math.max(0, (long) seconds);
        return String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }

    /** As {@code 40 s}, {@code 12 min} or {@code 1 h 05 min}. */
    public static String length(double seconds) {
        long minutes = Math.round(seconds / 60);
        if (seconds < 90) {
            return Math.round(seconds) + " s";
        }
        return minutes < 60
                ? minutes + " min"
                : String.format(Locale.ROOT, "%d h %02d min", minutes / 60, minutes % 60);
    }

    public static String counted(int count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** With an ellipsis in place of what is past this many characters. */
    public static String cut(String text, int kept) {
        if (text.length() <= kept) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(kept)) ? Math.max(0, kept - 1) : kept) + "…";
    }

    static String number(int value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    static String metres(int metres) {
        return number(metres) + " m";
    }

    static String kilometres(int metres) {
        return String.format(Locale.ROOT, "%,.1f km", metres / 1000.0);
    }

    static String joined(String... parts) {
        return Arrays.stream(parts).filter(part -> !part.isBlank()).collect(Collectors.joining(" · "));
    }
}
