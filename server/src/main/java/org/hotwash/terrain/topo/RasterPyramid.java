package org.hotwash.terrain.topo;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Raster;

/** A raster with ever coarser copies of itself, so that a tile of any scale is drawn from about a point a pixel. */
final class RasterPyramid {
    private static final int COARSEST_POINTS = 64;
    private static final int SHARPENINGS = 4;

    private final List<Raster> levels = new ArrayList<>();

    private final Bounds measured;
    private final float beyond;

    /** It has the value {@code beyond} from a step outside its lattice. */
    RasterPyramid(Raster finest, float beyond) {
        this.beyond = beyond;
        measured = finest.lattice().extent().grown(finest.lattice().step());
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
            coarse.values()[index] = around(fine, 2 * (index % lattice.columns()), 2 * (index / lattice.columns()), 2);
        }
        return coarse;
    }

    /** The mean of what is known of nine points, where the middle of three has this weight. NaN if most is unknown. */
    private static float around(Raster raster, int column, int row, int middle) {
        float sum = 0;
        int known = 0;
        for (int up = -1; up <= 1; up++) {
            for (int across = -1; across <= 1; across++) {
                float value = raster.get(column + across, row + up);
                if (!Float.isNaN(value)) {
                    int weight = (up == 0 ? middle : 1) * (across == 0 ? middle : 1);
                    sum += weight * value;
                    known += weight;
                }
            }
        }
        return 2 * known < (middle + 2) * (middle + 2) ? Float.NaN : sum / known;
    }

    static Raster smoothed(Raster given) {
        int columns = given.lattice().columns();
        Raster smooth = Raster.blank(given.lattice());
        for (int index = 0; index < smooth.values().length; index++) {
            smooth.values()[index] = around(given, index % columns, index / columns, 2);
        }
        return smooth;
    }

    /** Points whose spline passes through the given ones. A spline of those themselves cuts off peaks and fills valleys. */
    static Raster interpolating(Raster given) {
        int columns = given.lattice().columns();
        Raster points = given;
        for (int round = 0; round < SHARPENINGS; round++) {
            Raster better = Raster.blank(given.lattice());
            for (int index = 0; index < better.values().length; index++) {
                better.values()[index] = points.values()[index]
                        + given.values()[index]
                        - around(points, index % columns, index / columns, 4);
            }
            points = better;
        }
        return points;
    }

    /** From the finest copy whose points are at least this many of a screen's pixels apart. */
    PixelField on(TileCanvas canvas, double dotsApart) {
        return new PixelField(
                        levels.stream()
                                .filter(level -> level.lattice().step() >= dotsApart * canvas.metresPerDot())
                                .findFirst()
                                .orElse(levels.get(levels.size() - 1)),
                        canvas)
                .within(measured, canvas, beyond);
    }
}
