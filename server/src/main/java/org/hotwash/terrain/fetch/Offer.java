package org.hotwash.terrain.fetch;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.TileKey;
import org.hotwash.terrain.imagery.IndexedPicture;
import org.hotwash.terrain.imagery.TileGrid;

/**
 * What one source has of one terrain. Nothing large has been fetched yet.
 *
 * @param imagery gives nothing if there turns out to be none
 */
record Offer(About about, IOSupplier<Optional<Imagery>> imagery, List<Ground> ground) {
    private static final String FETCHED = "the host ";

    /**
     * Its text is plain.
     *
     * @param source the address that the admin gave
     * @param name by which the source is asked for it
     * @param game empty if the source does not say
     */
    record About(String source, String name, String title, String game, String credit, Bounds bounds) {
        String host() {
            return source.replaceFirst(".*?//([^/]*).*", "$1");
        }

        /** What the Maps page says it was made from. */
        String format() {
            return FETCHED + host();
        }
    }

    static boolean wasFetched(Terrain.Source part) {
        return part.format().startsWith(FETCHED);
    }

    /** Pictures of the ground. */
    sealed interface Imagery {}

    /** The identity tells it from any other set of tiles. */
    record Tiles(String identity, TileGrid grid, IOFunction<TileKey, Optional<byte[]>> reader) implements Imagery {}

    /** One picture of the whole terrain. */
    record Picture(String url, IndexedPicture placed) implements Imagery {}

    /** It is read if the world lacks any of these parts, and may give others too. */
    record Ground(Set<Terrain.Part> parts, IOSupplier<Optional<GroundParts>> reader) {
        static Ground known(Terrain.Part part, GroundParts given) {
            return new Ground(Set.of(part), () -> Optional.of(given));
        }

        /** Whether it came with the offer. */
        boolean isAtHand() {
            return Set.of(Terrain.Part.PLACES, Terrain.Part.GRID).containsAll(parts);
        }
    }
}
