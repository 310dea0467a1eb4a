package org.hotwash.simulator.island;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Noise;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Raster;

/** The lie of the land on a coarse lattice: raised by noise, and then worn into valleys by rain. */
final class Relief {
    private static final double STEP = 20;
    private static final float LOWEST_LAND = 0.4f;
    private static final int RAINS = 3;
    private static final double WEAR = 0.11;

    final double size;
    /** How large hills, woods and villages are, beside those of a 4 km island. */
    final double scale;

    final CellGrid cells;
    final Raster heights;
    final BitSet sea;

    Relief(Dice dice, double size) {
        this.size = size;
        scale = Math.min(size / 4096, 1) * StrictMath.pow(Math.max(size / 4096, 1), 0.45);
        cells = CellGrid.covering(size, STEP);
        heights = cells.raster();
        float[] values = heights.values();
        Uplift uplift = new Uplift(dice, size, scale);
        for (int cell = 0; cell < values.length; cell++) {
            Point point = cells.pointOf(cell);
            values[cell] = (float) uplift.heightAt(point.east(), point.north());
        }
        sea = cells.spread(0, cell -> values[cell] <= 0);
        for (int cell = sea.nextClearBit(0); cell < values.length; cell = sea.nextClearBit(cell + 1)) {
            values[cell] = Math.max(LOWEST_LAND, values[cell]);
        }
        for (int rain = 0; rain < RAINS; rain++) {
            erode();
        }
    }

    Drainage drainage() {
        return new Drainage(cells, heights.values(), sea);
    }

    double heightAt(Point point) {
        return heights.at(point.east(), point.north());
    }

    Point lowestAround(Point centre, double radius) {
        return Collections.min(Polylines.ring(centre, radius), Comparator.comparingDouble(this::heightAt));
    }

    /** The highest ground on a circle. */
    double heightAround(Point centre, double radius) {
        double highest = Double.NEGATIVE_INFINITY;
        for (Point point : Polylines.ring(centre, radius)) {
            highest = Math.max(highest, heightAt(point));
        }
        return highest;
    }

    /** The steepest rise or fall from the point to a circle round it, as a gradient. */
    double roughness(Point centre, double radius) {
        double height = heightAt(centre);
        double most = 0;
        for (Point point : Polylines.ring(centre, radius)) {
            most = Math.max(most, Math.abs(heightAt(point) - height));
        }
        return most / radius;
    }

    /** The same ground with twice as many points a side, rounded between the coarse ones and a little uneven. */
    Raster refined(CellGrid fine, Dice dice) {
        Noise bumps = new Noise(dice, 70, 1);
        Raster ground = fine.raster();
        for (int row = 0; row < fine.side(); row++) {
            float[] line = new float[cells.side() + 4];
            for (int i = 0; i < line.length; i++) {
                int at = row / 2;
                line[i] = row % 2 == 0
                        ? heights.get(i - 1, at)
                        : midway(
                                heights.get(i - 1, at - 1),
                                heights.get(i - 1, at),
                                heights.get(i - 1, at + 1),
                                heights.get(i - 1, at + 2));
            }
            for (int column = 0; column < fine.side(); column++) {
                int at = column / 2;
                float height =
                        column % 2 == 0 ? line[at + 1] : midway(line[at], line[at + 1], line[at + 2], line[at + 3]);
                double bump = height <= 0
                        ? 0
                        : Math.min(0.6, height / 20) * bumps.at(column * fine.step(), row * fine.step());
                ground.values()[row * fine.side() + column] = (float) (height + bump);
            }
        }
        return ground;
    }

    private static float midway(float before, float from, float to, float after) {
        return (9 * (from + to) - before - after) / 16;
    }

    /** Each cell sinks towards the one below it, the faster the more water it carries, and then the sides slump. */
    private void erode() {
        float[] values = heights.values();
        Drainage drainage = drainage();
        for (int cell : drainage.uphill) {
            double below = Math.max(LOWEST_LAND, values[drainage.downstream[cell]]);
            double wear = WEAR * Math.sqrt(Math.min(drainage.catchment[cell], 600));
            values[cell] = (float) Math.max(below + 0.03, (values[cell] + wear * below) / (1 + wear));
        }
        slump(drainage.uphill);
        slump(drainage.uphill);
    }

    private void slump(int[] land) {
        float[] values = heights.values();
        float[] worn = values.clone();
        int side = cells.side();
        for (int cell : land) {
            float around = worn[cell - 1] + worn[cell + 1] + worn[cell - side] + worn[cell + side];
            values[cell] = Math.max(Math.min(worn[cell], LOWEST_LAND), 0.52f * worn[cell] + 0.12f * around);
        }
    }
}
