package org.hotwash.terrain.topo;

import org.hotwash.terrain.Raster;

/**
 * Where trees stand close enough together to be a wood.
 *
 * @param fewest the count from which they are one
 */
public record Woods(Raster counts, float fewest) {
    private static final double SQUARE_METRES_A_TREE = 190;

    public static Woods of(Raster trees) {
        // Smoothed, or any three trees that stand together would be a wood.
        return new Woods(
                RasterPyramid.smoothed(trees), (float) (Math.pow(trees.lattice().step(), 2) / SQUARE_METRES_A_TREE));
    }

    public boolean cover(double east, double north) {
        return counts.at(east, north) >= fewest;
    }
}
