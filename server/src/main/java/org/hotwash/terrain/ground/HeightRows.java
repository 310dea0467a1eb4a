package org.hotwash.terrain.ground;

import java.util.Arrays;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.NumberText;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.TerrainFile;

/** Takes a grid of heights whose rows count from the north, and keeps every nth point of one that is too fine to store. */
final class HeightRows {
    private static final int MOST_POINTS_A_SIDE = 16_385;
    private static final double FURTHEST_FROM_SEA_LEVEL = 20_000;

    private final Raster.Lattice given;
    private final int stride;
    private final Raster kept;

    HeightRows(Raster.Lattice given) throws BadMapException {
        int side = Math.max(given.columns(), given.rows());
        MapLimits.check(side, MOST_POINTS_A_SIDE, "its number of heights along a side");
        if (Math.min(given.columns(), given.rows()) < 2) {
            throw new BadMapException(
                    "it needs at least 2 heights each way, and has " + given.columns() + " by " + given.rows());
        } else if (!(given.step() * (side - 1) >= 10 && given.step() * (side - 1) <= MapLimits.METRES)) {
            throw new BadMapException("its figures make it " + NumberText.of(given.step() * side)
                    + " m across, and a terrain must be from 10 m to 1,000 km. Lengths must be in metres");
        }
        this.given = given;
        stride = (int) Math.ceil(Math.max(1 / given.step(), (side - 1.0) / (TerrainFile.MOST_POINTS_A_SIDE - 1)));
        kept = Raster.blank(new Raster.Lattice(
                given.west(),
                given.south(),
                Math.max(1, given.step() * stride),
                (given.columns() - 1) / stride + 1,
                (given.rows() - 1) / stride + 1));
        Arrays.fill(kept.values(), Float.NaN);
    }

    /** It keeps the south-western point, and every nth from there. */
    int stride() {
        return stride;
    }

    /** NaN for a height that is not known. */
    void put(int column, int rowFromNorth, double metres) throws BadMapException {
        int row = given.rows() - 1 - rowFromNorth;
        if (Math.abs(metres) > FURTHEST_FROM_SEA_LEVEL) {
            throw new BadMapException(
                    "row " + (rowFromNorth + 1) + ", column " + (column + 1) + " has the height " + metres
                            + ", and a height must lie within " + NumberText.metres(FURTHEST_FROM_SEA_LEVEL) + " of 0");
        } else if (column % stride == 0 && row % stride == 0) {
            kept.values()[row / stride * kept.lattice().columns() + column / stride] = (float) metres;
        }
    }

    Raster finish() throws BadMapException {
        for (float metres : kept.values()) {
            if (!Float.isNaN(metres)) {
                return kept;
            }
        }
        throw new BadMapException("none of its heights is known");
    }
}
