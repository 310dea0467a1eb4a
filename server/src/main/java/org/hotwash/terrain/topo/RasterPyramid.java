package org.hotwash.terrain.topo;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.terrain.Raster;

/** A raster with ever coarser copies of itself, so that a tile of any scale is drawn from about a point a pixel. */
final class RasterPyramid {
    private static final int COARSEST_POINTS = 64;

    private final List<Raster> levels = new ArrayList<>();

    RasterPyramid(Raster finest) {
        for (Raster level = finest; ; level = halved(level)) {
            levels.add(level);
            if (Math.max(level.lattice().columns(), level.lattice().rows()) <= COARSEST_POINTS) {
                break;
            }
        }
    }

    private static Raster halved(Raster fine) {
        Raster.Lattice was = fine.lattice();
        Raster.Lattice lattice =
                new Raster.Lattice(was.west(), was.south(), 2 * was.step(), was.columns() / 2 + 1, was.rows() / 2 + 1);
        Raster coarse = Raster.blank(lattice);
        for (int index = 0; index < lattice.size(); index++) {
            int column = 2 * (index % lattice.columns());
            int row = 2 * (index / lattice.columns());
            coarse.values()[index] = (across(fine, column, row - 1)
                            + 2 * across(fine, column, row)
                            + across(fine, column, row + 1))
                    / 16;
        }
        return coarse;
    }

    private static float across(Raster raster, int column, int row) {
        return raster.get(column - 1, row) + 2 * raster.get(column, row) + raster.get(column + 1, row);
    }

    /** From the finest copy whose points are at least this many of a screen's pixels apart. */
    PixelField on(TileCanvas canvas, double dotsApart) {
        return new PixelField(
                levels.stream()
                        .filter(level -> level.lattice().step() >= dotsApart * canvas.metresPerDot())
                        .findFirst()
                        .orElse(levels.get(levels.size() - 1)),
                canvas);
    }
}
