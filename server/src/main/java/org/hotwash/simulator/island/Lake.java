package org.hotwash.simulator.island;

import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Noise;
import org.hotwash.simulator.math.Point;

/** Standing water on the floor of a valley. */
final class Lake {
    private static final double BANK = 1.3;

    final Point centre;
    private final double radius;
    private final double level;
    private final Noise shore;
    /** A step along its length, which is twice its width. */
    private final Point lengthways;

    /** Digs its bed in the flattest valley that is clear of the sea and of the sites that the battle needs. */
    Lake(Relief relief, Dice dice) {
        radius = 30 + 95 * relief.scale;
        shore = new Noise(dice, Math.max(180, 1.5 * radius), 3);
        Drainage drainage = relief.drainage();
        double least = Double.POSITIVE_INFINITY;
        Point best = new Point(relief.size / 2, relief.size / 2);
        for (int cell : drainage.uphill) {
            if (drainage.catchment[cell] > 250 * relief.scale * Math.min(1, relief.scale)) {
                double cost = costOf(relief, relief.cells.pointOf(cell));
                if (cost < least) {
                    least = cost;
                    best = relief.cells.pointOf(cell);
                }
            }
        }
        centre = best;
        Point outlet = relief.lowestAround(centre, 1.5 * radius);
        lengthways = Point.ZERO.ahead(centre.bearingTo(outlet), 1);
        level = Math.max(3, Math.min(relief.heightAt(centre), relief.heightAt(outlet)));
        float[] heights = relief.heights.values();
        relief.cells.around(centre, 4.5 * radius, cell -> {
            double wet = wetness(relief.cells.pointOf(cell));
            if (!relief.sea.get(cell)) {
                heights[cell] = (float)
                        (wet > 0
                                ? level - Math.min(level - 1, 6) * Math.min(1, wet)
                                : level + (heights[cell] - level) * Noise.ease(-wet / BANK));
            }
        });
    }

    /** No shore is further from the centre. */
    double reach() {
        return 2.2 * radius;
    }

    boolean covers(Point point) {
        return centre.distanceTo(point) < reach() && wetness(point) > 0;
    }

    /** Positive on the water, and about -1 a radius from its shore. */
    private double wetness(Point point) {
        double east = (point.east() - centre.east()) / radius;
        double north = (point.north() - centre.north()) / radius;
        double along = (east * lengthways.east() + north * lengthways.north()) / 1.5;
        double across = (east * lengthways.north() - north * lengthways.east()) / 0.75;
        return 1
                - Math.sqrt(along * along + across * across)
                + Math.min(0.45, 0.5 * shore.at(point.east(), point.north()));
    }

    private double costOf(Relief relief, Point point) {
        double cost = relief.roughness(point, 1.5 * radius);
        for (double reach = 1; reach <= 3; reach++) {
            for (Point around : Polylines.ring(point, reach * radius)) {
                cost += relief.heightAt(around) < 2 ? 0.3 / reach : 0;
            }
        }
        for (Landmark landmark : Landmark.values()) {
            cost += Math.max(0, 1 - landmark.preferredSpot(relief.size).distanceTo(point) / (3.6 * radius));
        }
        return cost;
    }
}
