package org.hotwash.terrain.survey;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Raster;

/** The pieces of one terrain's survey. They follow from its bounds alone, so that a survey can be resumed. */
final class SurveyPlan {
    private static final int STEP_UNIT = 5;
    private static final int MOST_STEPS_A_SIDE = 1_280;
    private static final int FINEST_TREE_CELL = 20;
    private static final int HEIGHTS_A_SIDE = 64;
    private static final int CELLS_A_SIDE = 32;

    private final List<PieceRequest> requests = new ArrayList<>();
    private final Raster.Lattice heights;
    private final Raster.Lattice cells;

    SurveyPlan(Bounds bounds) {
        int west = (int) Math.round(bounds.west());
        int south = (int) Math.round(bounds.south());
        double width = Math.max(1, Math.rint(bounds.east()) - west);
        double depth = Math.max(1, Math.rint(bounds.north()) - south);
        int step = STEP_UNIT * covering(Math.max(width, depth), STEP_UNIT * MOST_STEPS_A_SIDE);
        int cell = Math.max(FINEST_TREE_CELL, 2 * step);
        heights = new Raster.Lattice(west, south, step, covering(width, step) + 1, covering(depth, step) + 1);
        cells = new Raster.Lattice(west, south, cell, covering(width, cell), covering(depth, cell));
        requests.add(new PieceRequest(0, PieceRequest.Layer.OUTLINE, 0, 0, 0, 0, 0));
        cut(PieceRequest.Layer.HEIGHTS, heights, HEIGHTS_A_SIDE);
        cut(PieceRequest.Layer.FEATURES, cells, CELLS_A_SIDE);
    }

    private static int covering(double length, int step) {
        return (int) Math.ceil(length / step);
    }

    private void cut(PieceRequest.Layer layer, Raster.Lattice whole, int side) {
        int step = (int) whole.step();
        for (int row = 0; row < whole.rows(); row += side) {
            for (int column = 0; column < whole.columns(); column += side) {
                requests.add(new PieceRequest(
                        requests.size(),
                        layer,
                        (int) whole.west() + column * step,
                        (int) whole.south() + row * step,
                        step,
                        Math.min(side, whole.columns() - column),
                        Math.min(side, whole.rows() - row)));
            }
        }
    }

    List<PieceRequest> requests() {
        return requests;
    }

    Raster.Lattice heights() {
        return heights;
    }

    /** The cells' centres. */
    Raster.Lattice trees() {
        double half = cells.step() / 2;
        return new Raster.Lattice(
                cells.west() + half, cells.south() + half, cells.step(), cells.columns(), cells.rows());
    }
}
