package org.hotwash.terrain.imagery;

import org.apache.commons.io.function.IOSupplier;
import org.hotwash.terrain.GroundParts;

/**
 * Parts of one world's ground.
 *
 * @param isExtra whether it comes with pictures, which make a map without it
 */
record GroundSource(MapLabel label, IOSupplier<GroundParts> reading, boolean isExtra) implements MapSource {
    GroundSource(MapLabel label, IOSupplier<GroundParts> reading) {
        this(label, reading, false);
    }
}
