package org.hotwash.simulator.island;

import java.util.BitSet;
import java.util.List;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Noise;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Way;

/** A levelled strip. Roads go round it, and the hangars stand on its inland side. */
record Runway(Point start, Point end, Point apron) {
    private static final double WIDTH = 24;
    private static final double SHOULDER = 70;

    /** Finds the line near the airfield's preferred spot that needs the least digging and crosses no water. */
    static Runway choose(Relief relief, BitSet mainland, BitSet streams, Dice dice) {
        double half = 50 + 230 * relief.scale;
        Point preferred = Landmark.AIRFIELD.preferredSpot(relief.size);
        Point middle = new Point(relief.size / 2, relief.size / 2);
        Runway best = new Runway(preferred, preferred, preferred);
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < 300; i++) {
            Point centre = dice.near(preferred, 0.14 * relief.size);
            double bearing = dice.between(0, 180);
            Point apron = middle.nearestOf(List.of(centre.offset(bearing, 0, 75), centre.offset(bearing, 0, -75)));
            Runway runway = new Runway(centre.ahead(bearing, -half), centre.ahead(bearing, half), apron);
            double cost = 60 * relief.scale * centre.distanceTo(preferred) / relief.size + relief.heightAt(centre) / 10;
            List<Point> line = Polylines.dense(List.of(runway.start, runway.end, apron), 20);
            for (Point point : line) {
                int cell = relief.cells.nearest(point);
                cost += Math.abs(relief.heightAt(point) - relief.heightAt(centre)) / line.size();
                cost += !mainland.get(cell) ? 100 : streams.get(cell) ? 20 : 0;
            }
            if (cost < least) {
                least = cost;
                best = runway;
            }
        }
        return best;
    }

    Way way() {
        return Polylines.way(WIDTH, List.of(start, end));
    }

    double distanceTo(Point point) {
        double east = end.east() - start.east();
        double north = end.north() - start.north();
        double along = ((point.east() - start.east()) * east + (point.north() - start.north()) * north)
                / (east * east + north * north);
        return point.distanceTo(start.partWayTo(end, Math.max(0, Math.min(1, along))));
    }

    /** What is left for roads and buildings. */
    BitSet clearedFrom(BitSet mainland, CellGrid cells) {
        return cells.spread(cells.nearest(apron), cell -> mainland.get(cell) && distanceTo(cells.pointOf(cell)) > 35);
    }

    void level(CellGrid cells, Raster ground) {
        Point centre = start.partWayTo(end, 0.5);
        double level = Math.max(2, ground.at(centre.east(), centre.north()));
        float[] heights = ground.values();
        cells.around(centre, centre.distanceTo(end) + WIDTH + SHOULDER, cell -> {
            double kept = Noise.ease((distanceTo(cells.pointOf(cell)) - WIDTH) / SHOULDER);
            heights[cell] += (float) ((level - heights[cell]) * (1 - kept) * Noise.ease(heights[cell]));
        });
    }
}
