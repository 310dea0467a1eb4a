package org.hotwash.simulator.island;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Raster;

/** A square lattice over the whole map, whose points are numbered in rows from the south-west. */
record CellGrid(int side, double step) {
    static CellGrid covering(double size, double step) {
        return new CellGrid((int) Math.ceil(size / step) + 1, step);
    }

    int count() {
        return side * side;
    }

    Raster raster() {
        return Raster.blank(new Raster.Lattice(0, 0, step, side, side));
    }

    Point pointOf(int cell) {
        int row = cell / side;
        return new Point(cell % side * step, row * step);
    }

    int nearest(Point point) {
        return line(point.north()) * side + line(point.east());
    }

    /** What to add to a cell to get those around it: the four beside it, and then the four at its corners. */
    int[] neighbours() {
        return new int[] {1, side, -1, -side, side + 1, side - 1, -side - 1, -side + 1};
    }

    /** Visits the square that holds the circle. */
    void around(Point centre, double radius, IntConsumer visitor) {
        int west = line(centre.east() - radius);
        int east = line(centre.east() + radius);
        int north = line(centre.north() + radius);
        for (int row = line(centre.north() - radius); row <= north; row++) {
            for (int column = west; column <= east; column++) {
                visitor.accept(row * side + column);
            }
        }
    }

    /** All that can be reached from the start. The map's edge is all sea, so a row may run on into the next. */
    BitSet spread(int start, IntPredicate open) {
        BitSet reached = new BitSet(count());
        int[] beside = Arrays.copyOf(neighbours(), 4);
        int[] waiting = new int[count()];
        int found = 0;
        waiting[found++] = start;
        reached.set(start);
        for (int done = 0; done < found; done++) {
            for (int offset : beside) {
                int next = waiting[done] + offset;
                if (next >= 0 && next < waiting.length && !reached.get(next) && open.test(next)) {
                    reached.set(next);
                    waiting[found++] = next;
                }
            }
        }
        return reached;
    }

    /** For each cell, how many steps it is from the nearest of these, which include the map's edge. A diagonal counts as one. */
    int[] stepsFrom(BitSet start) {
        int[] steps = new int[count()];
        for (int cell = start.nextClearBit(0); cell < steps.length; cell = start.nextClearBit(cell + 1)) {
            steps[cell] = 1 + Math.min(steps[cell - 1], leastOfThree(steps, cell - side));
        }
        for (int cell = start.previousClearBit(steps.length - 1); cell >= 0; cell = start.previousClearBit(cell - 1)) {
            steps[cell] = Math.min(steps[cell], 1 + Math.min(steps[cell + 1], leastOfThree(steps, cell + side)));
        }
        return steps;
    }

    private static int leastOfThree(int[] values, int middle) {
        return Math.min(values[middle], Math.min(values[middle - 1], values[middle + 1]));
    }

    private int line(double metres) {
        return Math.max(0, Math.min(side - 1, (int) (metres / step + 0.5)));
    }
}
