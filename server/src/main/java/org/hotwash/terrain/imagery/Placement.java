package org.hotwash.terrain.imagery;

import java.util.stream.DoubleStream;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.NumberText;

/**
 * Where a source's tiles lie, once their rows run south and zoom 0 is the coarsest.
 *
 * @param tileMetres the side of a tile at zoom 0
 */
record Placement(Bounds bounds, double west, double north, double tileMetres) {
    void check() throws BadMapException {
        boolean sane = DoubleStream.of(bounds.west(), bounds.south(), bounds.east(), bounds.north())
                .allMatch(edge -> Math.abs(edge) <= MapLimits.METRES);
        if (!sane || bounds.width() < 1 || bounds.depth() < 1 || !Double.isFinite(west + north + tileMetres)) {
            throw new BadMapException("its figures make it " + NumberText.of(bounds.width()) + " by "
                    + NumberText.of(bounds.depth()) + " m, and a map must lie within "
                    + NumberText.metres(MapLimits.METRES)
                    + " of the origin and be at least 1 m across");
        }
    }
}
