package org.hotwash.simulator.math;

/** Smooth chance: near points get like values, which lie between about -1 and 1. */
public final class Noise {
    private static final int DIRECTIONS = 16;
    private static final double[] EAST = new double[DIRECTIONS];
    private static final double[] NORTH = new double[DIRECTIONS];

    static {
        for (int i = 0; i < DIRECTIONS; i++) {
            Point slope = Point.ZERO.ahead(360.0 * (i + 0.5) / DIRECTIONS, 1.6);
            EAST[i] = slope.east();
            NORTH[i] = slope.north();
        }
    }

    private final int seed;
    private final double wavelength;
    private final int octaves;

    /** Each octave adds detail of half the size and half the strength. */
    public Noise(Dice dice, double wavelength, int octaves) {
        this.seed = dice.below(Integer.MAX_VALUE);
        this.wavelength = wavelength;
        this.octaves = octaves;
    }

    public double at(double east, double north) {
        double x = east / wavelength;
        double y = north / wavelength;
        double sum = 0;
        double strength = 1;
        for (int octave = 0; octave < octaves; octave++) {
            // Each octave is turned, or all their lattices would line up with the map's edges.
            double turned = 0.8 * x - 0.6 * y + 0.37;
            y = 0.6 * x + 0.8 * y + 0.71;
            x = turned;
            sum += strength * gradient(x, y, seed + octave);
            x *= 2;
            y *= 2;
            strength /= 2;
        }
        return sum;
    }

    /** From 0 to 1, and unrelated to the neighbouring squares'. */
    public double ofSquare(int column, int row, int draw) {
        return (hash(column, row, seed - draw) >>> 8) * 0x1.0p-24;
    }

    /** Rises smoothly from 0 to 1 as the share does. */
    public static double ease(double share) {
        double within = share < 0 ? 0 : share > 1 ? 1 : share;
        return within * within * (3 - 2 * within);
    }

    private static double gradient(double x, double y, int seed) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double dx = x - column;
        double dy = y - row;
        double across = ease(dx);
        double below = slope(hash(column, row, seed), dx, dy) * (1 - across)
                + slope(hash(column + 1, row, seed), dx - 1, dy) * across;
        double above = slope(hash(column, row + 1, seed), dx, dy - 1) * (1 - across)
                + slope(hash(column + 1, row + 1, seed), dx - 1, dy - 1) * across;
        return below + (above - below) * ease(dy);
    }

    private static double slope(int hash, double dx, double dy) {
        return EAST[hash >>> 28] * dx + NORTH[hash >>> 28] * dy;
    }

    private static int hash(int column, int row, int seed) {
        int mixed = column * 0x27d4eb2f + row * 0x165667b1 + seed * 0x61c88647;
        mixed = (mixed ^ (mixed >>> 15)) * 0x2c1b3c6d;
        return (mixed ^ (mixed >>> 13)) * 0x297a2d39;
    }
}
