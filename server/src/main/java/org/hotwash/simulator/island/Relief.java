package org.hotwash.simulator.island;

import java.util.BitSet;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Noise;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Raster;

/** The lie of the land on a coarse lattice: raised by noise, and then worn into valleys by rain. */
final class Relief {
    private static final double STEP = 20;
    private static final float LOWEST_LAND = 0.4f;
    private static final int RAINS = 4;
    private static final double WEAR = 0.035;

    final double size;
    /** How large hills, woods and villages are, beside those of a 4 km island. */
    final double scale;

    final Cells cells;
    final Raster heights;
    final BitSet sea;

    Relief(Dice dice, double size) {
        this.size = size;
        scale = Math.min(size / 4096, 1) * StrictMath.pow(Math.max(size / 4096, 1), 0.45);
        cells = Cells.covering(size, STEP);
        heights = cells.raster();
        raise(dice);
        float[] values = heights.values();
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

    /** The steepest rise or fall from the point to a circle round it, as a gradient. */
    double roughness(Point centre, double radius) {
        double height = heightAt(centre);
        double most = 0;
        for (Point point : Curves.ring(centre, radius)) {
            most = Math.max(most, Math.abs(heightAt(point) - height));
        }
        return most / radius;
    }

    /** The same ground with twice as many points a side, rounded between the coarse ones and a little uneven. */
    Raster refined(Cells fine, Dice dice) {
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

    private void raise(Dice dice) {
        Noise bays = new Noise(dice, size / 3.6, 2);
        Noise coves = new Noise(dice, size / 11, size > 6000 ? 5 : 4);
        Noise ridges = new Noise(dice, 1500 * scale, 2);
        Noise knolls = new Noise(dice, 420 * Math.max(0.5, scale), 3);
        Noise uplands = new Noise(dice, 1700 * scale, 1);
        for (int cell = 0; cell < cells.count(); cell++) {
            Point point = cells.pointOf(cell);
            double east = point.east();
            double north = point.north();
            double inland = inland(point, 0.17 * bays.at(east, north) + 0.1 * coves.at(east, north));
            double height = 60 * inland / (600 * scale - inland);
            if (inland > 0) {
                double upland = Noise.ease(0.5 + 0.7 * uplands.at(east, north));
                double ridge = Math.max(0, 1 - Math.abs(ridges.at(east, north)));
                double hills = 50 + (40 + 150 * upland) * ridge * ridge + 24 * knolls.at(east, north);
                // Where the land behind is low the rise starts late, which leaves a beach.
                double behindBeach = inland * Noise.ease(upland + inland / (300 * scale));
                height = 3 * inland / (inland + 25) + scale * hills * behindBeach / (behindBeach + 420 * scale);
            }
            heights.values()[cell] = (float) height;
        }
    }

    /** Roughly how far the shore is, and negative at sea. The island lies from south-west to north-east. */
    private double inland(Point point, double raggedness) {
        double x = 2 * point.east() / size - 1;
        double y = 2 * point.north() / size - 1;
        double outwards = Math.sqrt(Math.sqrt(x * x * x * x + y * y * y * y)) + 0.055 * (x - y) * (x - y);
        double edge = Math.max(Math.abs(x), Math.abs(y));
        double share = 0.85 - outwards + raggedness - 0.3 * Noise.ease((edge - 0.8) / 0.25);
        return Math.min(share, 3 * (0.95 - edge)) * size / 2;
    }

    /** Each cell sinks towards the one below it, the faster the more water it carries, and then the sides slump. */
    private void erode() {
        float[] values = heights.values();
        Drainage drainage = drainage();
        for (int cell : drainage.uphill) {
            double below = Math.max(LOWEST_LAND, values[drainage.downstream[cell]]);
            double wear = WEAR * Math.sqrt(Math.min(drainage.catchment[cell], 4000));
            values[cell] = (float) Math.max(below + 0.03, (values[cell] + wear * below) / (1 + wear));
        }
        float[] worn = values.clone();
        int side = cells.side();
        for (int cell : drainage.uphill) {
            float around = worn[cell - 1] + worn[cell + 1] + worn[cell - side] + worn[cell + side];
            values[cell] = Math.max(Math.min(worn[cell], LOWEST_LAND), 0.4f * worn[cell] + 0.15f * around);
        }
    }
}
