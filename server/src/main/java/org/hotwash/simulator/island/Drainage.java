package org.hotwash.simulator.island;

import java.util.BitSet;

/** Where the rain goes. Flooding the land from the shore gives every cell a way to the sea, even out of a hollow. */
final class Drainage {
    /** The land, each cell after the one that it drains into. */
    final int[] uphill;

    final int[] downstream;
    /** How many cells drain through each, itself included. */
    final int[] catchment;

    Drainage(CellGrid cells, float[] heights, BitSet sea) {
        uphill = new int[cells.count() - sea.cardinality()];
        downstream = new int[cells.count()];
        catchment = new int[cells.count()];
        int[] neighbours = cells.neighbours();
        CostQueue frontier = new CostQueue();
        for (int cell = sea.nextClearBit(0); cell < cells.count(); cell = sea.nextClearBit(cell + 1)) {
            for (int offset : neighbours) {
                if (catchment[cell] == 0 && sea.get(cell + offset)) {
                    catchment[cell] = 1;
                    frontier.add(cell, heights[cell]);
                    downstream[cell] = cell + offset;
                }
            }
        }
        for (int done = 0; !frontier.isEmpty(); done++) {
            uphill[done] = frontier.takeCheapest();
            floodFrom(uphill[done], neighbours, heights, frontier);
        }
        for (int i = uphill.length - 1; i >= 0; i--) {
            catchment[downstream[uphill[i]]] += catchment[uphill[i]];
        }
    }

    private void floodFrom(int cell, int[] neighbours, float[] heights, CostQueue frontier) {
        for (int offset : neighbours) {
            int next = cell + offset;
            if (catchment[next] == 0 && heights[next] > 0) {
                catchment[next] = 1;
                downstream[next] = cell;
                frontier.add(next, heights[next]);
            }
        }
    }
}
