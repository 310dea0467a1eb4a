package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.hotwash.simulator.math.Point;

/** The ground that can be walked to from the middle of the island, keeping a few paces from the sea and the lake. */
public final class Mainland {
    /** Lower ground is the beach. */
    private static final double TIDE_LINE = 1.2;

    private static final double STRIDE = 4;

    final BitSet open;
    private final Relief relief;
    private final CellGrid cells;
    /** For each cell, how many steps away the nearest one off the mainland is. */
    private final int[] fromShore;

    Mainland(Relief relief, Lake lake) {
        this.relief = relief;
        cells = relief.cells;
        BitSet wet = (BitSet) relief.sea.clone();
        cells.around(
                lake.centre, lake.reach(), cell -> wet.set(cell, wet.get(cell) || lake.covers(cells.pointOf(cell))));
        int[] fromWater = cells.stepsFrom(wet);
        int furthest = 0;
        for (int cell = 0; cell < fromWater.length; cell++) {
            furthest = fromWater[cell] > fromWater[furthest] ? cell : furthest;
        }
        open = cells.spread(
                furthest, cell -> fromWater[cell] > 1 && relief.heights.values()[cell] > TIDE_LINE);
        BitSet closed = (BitSet) open.clone();
        closed.flip(0, cells.count());
        fromShore = cells.stepsFrom(closed);
    }

    public boolean contains(Point point) {
        return open.get(cells.nearest(point));
    }

    /** The point itself if it is on the mainland, or else about the nearest that is. */
    public Point ashore(Point point) {
        for (double radius = cells.step(); !contains(point); radius *= 1.5) {
            List<Point> near = new ArrayList<>();
            cells.around(point, radius, cell -> {
                if (open.get(cell)) {
                    near.add(cells.pointOf(cell));
                }
            });
            if (!near.isEmpty()) {
                return point.nearestOf(near);
            }
        }
        return point;
    }

    /** Whether the straight way keeps off the water. */
    public boolean isClear(Point from, Point to) {
        double length = from.distanceTo(to);
        for (double gone = 0; gone < length; ) {
            int room = fromShore[cells.nearest(from.partWayTo(to, gone / length))];
            if (room == 0 && gone > 0) {
                return false;
            }
            gone += Math.max(STRIDE, (room - 1) * cells.step());
        }
        return true;
    }

    /** The corners of a way round the water, of which the last is the destination. That must be on the mainland. */
    public List<Point> across(Point from, Point to) {
        if (isClear(from, to)) {
            return List.of(to);
        }
        int goal = cells.nearest(ashore(from));
        List<Point> path = new ArrayList<>();
        new Pathfinder(relief, open, new BitSet(), open)
                .find(
                        cells.nearest(to),
                        cell -> cell == goal,
                        cell -> Pathfinder.ON_ROAD * cells.pointOf(cell).distanceTo(from))
                .forEach(cell -> path.add(cells.pointOf(cell)));
        path.add(to);
        List<Point> corners = new ArrayList<>();
        Point last = from;
        for (int i = 0; i < path.size(); i++) {
            if (i == path.size() - 1 || !isClear(last, path.get(i + 1))) {
                last = path.get(i);
                corners.add(last);
            }
        }
        return corners;
    }
}
