package org.hotwash.terrain.imagery;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Optional;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.TileImages;
import org.hotwash.terrain.TileKey;

/** Encoded tiles, of which any may be missing. */
interface TileReader {
    /** Past this, a tile would be stretched from less than one pixel. */
    int MOST_LEVELS_ENLARGED = 8;

    Optional<byte[]> read(TileKey key) throws IOException;

    /** The tile, or else its part of the nearest coarser one, scaled up. A damaged one counts as missing. */
    default Optional<BufferedImage> picture(TileKey key, int side) throws IOException {
        for (int levels = 0; levels <= Math.min(key.zoom(), MOST_LEVELS_ENLARGED); levels++) {
            Optional<BufferedImage> found = decoded(key.ancestor(levels));
            if (found.isPresent()) {
                int within = (1 << levels) - 1;
                int left = -(key.x() & within) * side;
                int top = -(key.y() & within) * side;
                BufferedImage tile = TileImages.blank(side, side);
                TileImages.draw(tile, found.get(), left, top, side << levels, side << levels);
                return Optional.of(tile);
            }
        }
        return Optional.empty();
    }

    default Optional<BufferedImage> decoded(TileKey key) throws IOException {
        try {
            Optional<byte[]> bytes = read(key);
            return bytes.isEmpty() ? Optional.empty() : Optional.of(TileImages.decode(bytes.get()));
        } catch (BadMapException damaged) {
            return Optional.empty();
        }
    }
}
