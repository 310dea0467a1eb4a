package org.hotwash.terrain.imagery;

import org.apache.commons.io.function.IOSupplier;
import org.hotwash.terrain.GroundParts;

/** Parts of one world's ground. */
record GroundSource(MapLabel label, IOSupplier<GroundParts> reading) implements MapSource {}
