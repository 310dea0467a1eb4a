package org.hotwash.terrain.imagery;

import java.io.IOException;
import java.util.IntSummaryStatistics;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.TileKey;

/**
 * The layout of EnfusionMapMaker, which reforger-map-tools shares. Level 0 is the finest and rows count from the south.
 * A tile of level 0 is a camera's view straight down on a multiple of 100 m, so the grid starts 50 m before the origin.
 */
final class LodTiles {
    private static final int COARSEST = 5;
    /** Both makers' viewers draw any tile 256 pixels wide, and at the coarsest level a pixel is 12.501 m. */
    private static final double COARSEST_METRES = 256 * 12.501;

    private static final double OFFSET_METRES = 50;

    private LodTiles() {}

    /** Most other layouts get finer as the number rises. */
    static boolean fits(TileTree tree) {
        IntSummaryStatistics levels = tree.zooms();
        return levels.getMax() <= COARSEST
                && tree.columns(levels.getMax()).getMax()
                        <= tree.columns(levels.getMin()).getMax();
    }

    static Placement copy(TileTree tree, MapOverrides overrides, TileSource.Job job) throws IOException {
        int finest = tree.zooms().getMin();
        int root = Math.max(COARSEST, tree.zooms().getMax());
        // A finer level may cover less ground than a coarser one.
        int left = Integer.MAX_VALUE;
        int top = Integer.MIN_VALUE;
        int widest = finest;
        for (int level = finest; level <= tree.zooms().getMax(); level++) {
            if (tree.columns(level).getCount() > 0) {
                left = Math.min(left, tree.columns(level).getMin() >> (root - level));
                top = Math.max(top, tree.rows(level).getMax() >> (root - level));
                widest = extent(tree, level).width() > extent(tree, widest).width() + 2 * side(level) ? level : widest;
            }
        }
        Bounds covered = extent(tree, widest);
        MapOverrides.Size size = overrides.size();
        if (size != null && Math.abs(covered.east() - size.width()) > 2 * side(widest)) {
            job.warn(MapWarning.of("mapWarning.fixedScale")
                    .withMetres("given", size.width())
                    .withMetres("reach", covered.east()));
        }
        Placement placement = new Placement(
                size == null ? covered : size.bounds(1),
                left * side(root) - OFFSET_METRES,
                (top + 1) * side(root) - OFFSET_METRES,
                side(root));
        placement.check();
        int firstColumn = left;
        int rowsAbove = top + 1;
        tree.copy(job, own -> {
            int zoom = root - own.zoom();
            return new TileKey(zoom, own.x() - (firstColumn << zoom), (rowsAbove << zoom) - 1 - own.y());
        });
        return placement;
    }

    private static double side(int level) {
        return Math.scalb(COARSEST_METRES, level - COARSEST);
    }

    private static Bounds extent(TileTree tree, int level) {
        IntSummaryStatistics columns = tree.columns(level);
        IntSummaryStatistics rows = tree.rows(level);
        return new Bounds(
                columns.getMin() * side(level) - OFFSET_METRES,
                rows.getMin() * side(level) - OFFSET_METRES,
                (columns.getMax() + 1) * side(level) - OFFSET_METRES,
                (rows.getMax() + 1) * side(level) - OFFSET_METRES);
    }
}
