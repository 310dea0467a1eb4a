package org.hotwash.terrain;

import java.util.List;

/** A name on the map. Its kind is one of {@link #KINDS}. */
public record PlaceName(String name, String kind, double east, double north) {
    public static final List<String> KINDS = List.of("city", "hill", "local", "town", "village", "water");
}
