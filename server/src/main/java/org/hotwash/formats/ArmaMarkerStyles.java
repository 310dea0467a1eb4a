package org.hotwash.formats;

import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Arma's names for marker shapes and colours, in the model's terms. */
public final class ArmaMarkerStyles {
    private static final Pattern HEX_COLOUR = Pattern.compile("#?[0-9A-Fa-f]{6}");

    private static final List<String> COLOURS = List.of(
            "Black", "Grey", "Red", "Brown", "Orange", "Yellow", "Khaki", "Green", "Blue", "Pink", "White", "WEST",
            "EAST", "GUER", "CIV", "UNKNOWN");

    private ArmaMarkerStyles() {}

    /** The name of Arma's colour that is nearest to {@code #RRGGBB}. */
    public static String colourName(String colour) {
        String hex = colour(colour);
        return hex.isEmpty()
                ? "Default"
                : "Color" + Collections.min(COLOURS, Comparator.comparingInt(name -> distance(hex, colour(name))));
    }

    private static int distance(String one, String other) {
        int sum = 0;
        for (int at = 1; at < one.length(); at += 2) {
            int difference = HexFormat.fromHexDigits(one, at, at + 2) - HexFormat.fromHexDigits(other, at, at + 2);
            sum += difference * difference;
        }
        return sum;
    }

    public static String shape(String name) {
        return switch (name.toUpperCase(Locale.ROOT)) {
            case "RECTANGLE" -> "rectangle";
            case "ELLIPSE" -> "ellipse";
            case "POLYLINE" -> "line";
            default -> "icon";
        };
    }

    /** {@code #RRGGBB}, or empty for the default. */
    public static String colour(String given) {
        String name = given.toUpperCase(Locale.ROOT);
        if (HEX_COLOUR.matcher(name).matches()) {
            return "#" + name.replace("#", "");
        }
        return switch (name.replaceFirst("^COLOR", "")) {
            case "BLACK" -> "#000000";
            case "GREY" -> "#808080";
            case "RED" -> "#E60000";
            case "BROWN" -> "#804000";
            case "ORANGE" -> "#D96600";
            case "YELLOW" -> "#D9D900";
            case "KHAKI" -> "#809966";
            case "GREEN" -> "#00CC00";
            case "BLUE" -> "#0000FF";
            case "PINK" -> "#FF4D66";
            case "WHITE" -> "#FFFFFF";
            case "WEST", "BLUFOR" -> "#004D99";
            case "EAST", "OPFOR" -> "#800000";
            case "GUER", "INDEPENDENT" -> "#008000";
            case "CIV", "CIVILIAN" -> "#660080";
            case "UNKNOWN" -> "#B39900";
            default -> "";
        };
    }
}
