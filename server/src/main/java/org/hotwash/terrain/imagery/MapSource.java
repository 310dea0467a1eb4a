package org.hotwash.terrain.imagery;

/** Something that has been found, but not yet read. */
sealed interface MapSource permits TileSource, GroundSource {
    MapLabel label();
}
