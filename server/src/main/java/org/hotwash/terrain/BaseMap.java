package org.hotwash.terrain;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Something to draw a mission on: a terrain that Hotwash draws, or imagery that an admin has added. Thread-safe. */
public interface BaseMap {
    /**
     * What a map is, and where it lies.
     *
     * @param id lower-case letters, digits, hyphens and underscores
     * @param kind {@code survey} if Hotwash draws it, {@code imagery}, or {@code blank} for names or a grid alone
     * @param attribution plain text
     * @param revision changes whenever a tile or a place may have, so that browsers can cache them
     */
    record Info(
            String id, String name, String kind, String attribution, Bounds bounds, Pyramid pyramid, String revision) {}

    /** How a tile is wanted. Imagery has only one look. */
    record Look(boolean dark, boolean doubled) {
        public static final Look PLAIN = new Look(false, false);
    }

    record Tile(String mediaType, byte[] bytes) {}

    Info info();

    List<PlaceName> places();

    /** Empty where the map has nothing. */
    Optional<Tile> tile(int zoom, int x, int y, Look look) throws IOException;
}
