package org.hotwash.recording;

import org.hotwash.mission.Position;

/**
 * The step, in centimetres, to which a run of positions is rounded on each axis.
 *
 * <p>Many sources give whole metres or decimetres. Counting in their own step saves the digits that are always zero.
 */
record PositionStep(int east, int north, int up) {
    static final PositionStep COARSEST = new PositionStep(100, 100, 100);

    /** The coarsest grid that holds this one's positions and another. */
    PositionStep holding(Position position) {
        int eastStep = refine(east, position.east());
        int northStep = refine(north, position.north());
        int upStep = refine(up, position.up());
        return eastStep == east && northStep == north && upStep == up
                ? this
                : new PositionStep(eastStep, northStep, upStep);
    }

    private static int refine(int step, int value) {
        int finer = step;
        while (finer > 1 && value % finer != 0) {
            finer /= 10;
        }
        return finer;
    }

    /** How many steps a value lies from the grid point nearest to a guess. */
    static long residual(int value, long guess, int step) {
        return step == 1 ? value - guess : value / step - Math.floorDiv(guess + step / 2, step);
    }

    static int restore(long residual, long guess, int step) {
        return Math.toIntExact(
                step == 1 ? guess + residual : (Math.floorDiv(guess + step / 2, step) + residual) * step);
    }

    void write(ColumnWriter column) {
        column.add(east);
        column.add(north);
        column.add(up);
    }

    static PositionStep read(ColumnReader column) {
        return new PositionStep(readStep(column), readStep(column), readStep(column));
    }

    private static int readStep(ColumnReader column) {
        return Math.max(1, column.nextInt("a grid step", 100));
    }
}
