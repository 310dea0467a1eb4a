package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Noise;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Raster;

/** Where trees stand. They are too many to keep, so each is worked out from its square when it is asked for. */
final class Woods {
    private static final double SPACING = 6.5;
    private static final double FIELD_LENGTH = 190;
    private static final double FIELD_WIDTH = 125;
    /** A thinner one would be lost in a survey, which counts trees in cells of 20 m. */
    private static final double HEDGE = 15;

    private static final double HEDGED = 0.4;

    private final Relief relief;
    private final Runway runway;
    private final Predicate<Point> free;
    private final Noise woods;
    private final Noise edges;
    private final Noise fields;
    /** How far people have cleared the ground, from 0 to 1. */
    private final Raster cleared;

    Woods(Relief relief, List<Site> sites, Runway runway, Predicate<Point> free, Dice dice) {
        this.relief = relief;
        this.runway = runway;
        this.free = free;
        woods = new Noise(dice, 200 + 420 * relief.scale, 2);
        edges = new Noise(dice, 130, 3);
        fields = new Noise(dice, 900, 1);
        cleared = relief.cells.raster();
        for (Site site : sites) {
            double reach = 90 * relief.scale + 1.5 * site.radius();
            relief.cells.around(site.centre(), reach, cell -> {
                double near = Noise.ease(1.6 * (1 - relief.cells.pointOf(cell).distanceTo(site.centre()) / reach));
                cleared.values()[cell] = Math.max(cleared.values()[cell], (float) near);
            });
        }
    }

    List<double[]> in(Bounds box) {
        List<double[]> trees = new ArrayList<>();
        for (int row = square(box.south()); row <= square(box.north()); row++) {
            for (int column = square(box.west()); column <= square(box.east()); column++) {
                double east = (column + woods.ofSquare(column, row, 1)) * SPACING;
                double north = (row + woods.ofSquare(column, row, 2)) * SPACING;
                if (box.contains(east, north)
                        && woods.ofSquare(column, row, 3) < densityAt(east, north)
                        && free.test(new Point(east, north))) {
                    trees.add(new double[] {east, north});
                }
            }
        }
        return trees;
    }

    private int square(double metres) {
        return (int) (Math.max(0, Math.min(relief.size, metres)) / SPACING);
    }

    /** Woods keep to the slopes, and hedges to the level ground that is farmed. */
    private double densityAt(double east, double north) {
        Raster heights = relief.heights;
        double height = heights.at(east, north);
        if (height < 3 || runway.distanceTo(new Point(east, north)) < 70) {
            return 0;
        }
        double slope =
                (Math.abs(heights.at(east + 20, north) - height) + Math.abs(heights.at(east, north + 20) - height))
                        / 20;
        double wooded = woods.at(east, north)
                + 0.33 * edges.at(east, north)
                + 1.6 * Math.min(slope, 0.3)
                - 1.1 * cleared.at(east, north)
                - 0.3;
        if (wooded > 0) {
            return 0.9 * Noise.ease(0.3 + wooded / 0.1);
        }
        return slope < 0.16 && isOnHedge(east, north) ? 0.9 : 0.006;
    }

    /** Fields are a bent grid, laid like bricks, and some of their sides have a hedge. */
    private boolean isOnHedge(double east, double north) {
        double across = (0.9 * east + 0.44 * north + 130 * fields.at(east, north)) / FIELD_WIDTH;
        int strip = (int) Math.floor(across);
        double along = (0.9 * north - 0.44 * east + 130 * fields.at(-north, east)) / FIELD_LENGTH
                + fields.ofSquare(strip, 0, 1);
        int field = (int) Math.floor(along);
        return ((across - strip) * FIELD_WIDTH < HEDGE && fields.ofSquare(strip, field, 2) < HEDGED)
                || ((along - field) * FIELD_LENGTH < HEDGE && fields.ofSquare(strip, field, 3) < HEDGED);
    }
}
