package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Noise;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Way;

/** The valleys that carry enough water to be drawn. */
final class Streams {
    private static final double BANK = 14;

    /** The coarse cells that they run through. */
    final BitSet beds = new BitSet();

    /** Each ends in the sea or on a later one. */
    private final List<Way> courses = new ArrayList<>();

    Streams(Relief relief, Dice dice) {
        Drainage drainage = relief.drainage();
        Noise meander = new Noise(dice, 80, 1);
        double least = 40 + 330 * relief.scale * relief.scale;
        int[] mainSource = new int[relief.cells.count()];
        for (int cell : drainage.uphill) {
            int below = drainage.downstream[cell];
            if (mainSource[below] == 0 || drainage.catchment[cell] > drainage.catchment[mainSource[below]]) {
                mainSource[below] = cell;
            }
        }
        Map<Integer, List<Point>> lineThrough = new HashMap<>();
        for (int mouth : drainage.uphill) {
            int outlet = drainage.downstream[mouth];
            if (drainage.catchment[mouth] < least || beds.get(mouth) || !(relief.sea.get(outlet) || beds.get(outlet))) {
                continue;
            }
            List<Integer> bed = new ArrayList<>();
            for (int cell = mouth; cell != 0 && drainage.catchment[cell] > least / 4; cell = mainSource[cell]) {
                bed.add(0, cell);
            }
            if (bed.size() > 4 + 5 * relief.scale) {
                Point below = relief.cells.pointOf(outlet);
                // The cell at the shore may be barely awash.
                Point end = relief.sea.get(outlet) ? relief.lowestAround(below, relief.cells.step()) : below;
                List<Point> line = wind(
                        bed.stream().map(relief.cells::pointOf).toList(),
                        end.nearestOf(lineThrough.getOrDefault(outlet, List.of(end))),
                        meander);
                bed.forEach(beds::set);
                bed.forEach(cell -> lineThrough.put(cell, line));
                courses.add(0, Polylines.way(drainage.catchment[mouth] > 5 * least ? 4 : 2, line));
            }
        }
    }

    /** Lowers the ground wherever a stream would have to climb. */
    void carve(CellGrid cells, Raster ground, Lake lake) {
        float[] heights = ground.values();
        for (Way course : courses) {
            double level = Double.POSITIVE_INFINITY;
            for (Point point : Polylines.of(course)) {
                if (!lake.covers(point)) {
                    level = Math.max(0.3, Math.min(level, ground.at(point.east(), point.north())));
                    double bed = level;
                    cells.around(point, 3 * BANK, cell -> {
                        double beyond = Math.max(0, cells.pointOf(cell).distanceTo(point) - BANK / 2);
                        heights[cell] = (float) Math.min(heights[cell], bed + beyond * beyond / 45);
                    });
                }
            }
        }
    }

    /** From source to mouth, and broken where they cross the lake. */
    List<Way> outside(Lake lake) {
        List<Way> ways = new ArrayList<>();
        for (Way course : courses) {
            List<Point> line = Polylines.of(course);
            int start = 0;
            for (int i = 0; i < line.size(); i++) {
                if (lake.covers(line.get(i)) || i == line.size() - 1) {
                    if (i - start > 1) {
                        ways.add(Polylines.way(course.width(), line.subList(start, i + 1)));
                    }
                    start = i;
                }
            }
        }
        return List.copyOf(ways);
    }

    private static List<Point> wind(List<Point> bed, Point end, Noise meander) {
        List<Point> line = new ArrayList<>();
        for (Point point : bed) {
            line.add(point.plus(new Point(
                    11 * meander.at(point.east(), point.north()), 11 * meander.at(-point.north(), point.east()))));
        }
        line.add(end);
        return Polylines.smooth(Polylines.dense(line, 12), 3, point -> true);
    }
}
