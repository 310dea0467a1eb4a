package org.hotwash.terrain;

import java.util.List;

/** A name on the map. Its kind is one of {@link #KINDS}. */
public record PlaceName(String name, String kind, double east, double north) {
    public static final List<String> KINDS = List.of("city", "hill", "local", "town", "village", "water");

    private static final int MAX_CHARACTERS = 200;

    /** One line, of a length that a page can show. */
    public static String tidy(String text) {
        return text.replaceAll("[\\s\\p{Cc}]+", " ")
                .strip()
                .codePoints()
                .limit(MAX_CHARACTERS)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
