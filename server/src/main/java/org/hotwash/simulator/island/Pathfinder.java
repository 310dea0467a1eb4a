package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** Finds the cheapest line for a road: short, gentle, with few bridges, and along what is already built. */
final class Pathfinder {
    /** Knights' moves too, or every road would run at a multiple of 45 degrees. */
    private static final int[][] MOVES = {
        {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1},
        {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}
    };

    private static final double STEEP = 0.09;
    private static final double BRIDGE = 3;
    static final double ON_ROAD = 0.75;

    private final CellGrid cells;
    private final float[] heights;
    private final BitSet open;
    private final BitSet streams;
    private final BitSet built;
    private final float[] costs;
    private final int[] cameFrom;
    /** The search that last reached each cell, negated once it is settled. It saves clearing the costs. */
    private final int[] visits;

    private int search;

    Pathfinder(Relief relief, BitSet open, BitSet streams, BitSet built) {
        cells = relief.cells;
        heights = relief.heights.values();
        this.open = open;
        this.streams = streams;
        this.built = built;
        costs = new float[cells.count()];
        cameFrom = new int[cells.count()];
        visits = new int[cells.count()];
    }

    /** The cells from the first goal found back to the start, or none if no goal can be reached. */
    List<Integer> find(int start, IntPredicate isGoal, IntToDoubleFunction leastLeft) {
        search++;
        CostQueue frontier = new CostQueue();
        costs[start] = 0;
        visits[start] = search;
        frontier.add(start, 0);
        while (!frontier.isEmpty()) {
            int cell = frontier.takeCheapest();
            if (isGoal.test(cell)) {
                List<Integer> path = new ArrayList<>(List.of(cell));
                while (path.get(path.size() - 1) != start) {
                    path.add(cameFrom[path.get(path.size() - 1)]);
                }
                return path;
            }
            if (visits[cell] == search) {
                visits[cell] = -search;
                expand(cell, frontier, leastLeft);
            }
        }
        return List.of();
    }

    private void expand(int cell, CostQueue frontier, IntToDoubleFunction leastLeft) {
        for (int[] move : MOVES) {
            int next = cell + move[1] * cells.side() + move[0];
            if (next < 0 || visits[next] == -search || !open.get(next)) {
                continue;
            }
            // The two cells that a move passes between; for a straight one, they are its own ends.
            int past = cell + move[1] / 2 * cells.side() + (Math.abs(move[1]) == 2 ? 0 : Integer.signum(move[0]));
            int alsoPast = cell + next - past;
            if (!open.get(past) || !open.get(alsoPast)) {
                continue;
            }
            double length = cells.step() * Math.sqrt(move[0] * move[0] + move[1] * move[1]);
            double steepness = (heights[next] - heights[cell]) / length / STEEP;
            double rate = 1 + steepness * steepness + (streams.get(next) || streams.get(past) ? BRIDGE : 0);
            float cost = (float) (costs[cell] + length * (built.get(cell) && built.get(next) ? ON_ROAD : rate));
            if (visits[next] != search || cost < costs[next]) {
                visits[next] = search;
                costs[next] = cost;
                cameFrom[next] = cell;
                frontier.add(next, cost + leastLeft.applyAsDouble(next));
            }
        }
    }
}
