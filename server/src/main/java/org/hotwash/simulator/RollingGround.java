package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.simulator.math.Point;

/** Open hills with a base in two opposite corners and the objectives in belts between them. */
final class RollingGround implements Ground {
    private static final Place WESTERN_BASE = new Place("Camp Harbour", new Point(520, 560));
    private static final Place EASTERN_BASE = new Place("North Airfield", new Point(3600, 3560));
    private static final List<Place> OBJECTIVES = List.of(
            new Place("Old Mill", new Point(1290, 1960)),
            new Place("Quarry", new Point(2060, 1210)),
            new Place("Saint Aubin", new Point(2090, 2010)),
            new Place("Radio Hill", new Point(2210, 2820)),
            new Place("Long Farm", new Point(2900, 2150)),
            new Place("Fuel Depot", new Point(3010, 2940)));

    private static final double JUNCTION_SPACING = 160;
    private static final double LEG = 330;

    @Override
    public String world() {
        return "hotwash_island";
    }

    @Override
    public double size() {
        return 4096;
    }

    @Override
    public double heightAt(Point point) {
        return 60
                + 32 * StrictMath.sin(point.east() / 520) * StrictMath.sin(point.north() / 610)
                + 9 * StrictMath.sin((point.east() + 2 * point.north()) / 330);
    }

    @Override
    public Place baseOf(Army army) {
        return army == Army.US ? WESTERN_BASE : EASTERN_BASE;
    }

    @Override
    public List<Place> objectives() {
        return OBJECTIVES;
    }

    /** There are no roads, but routes pass through fixed junctions, so vehicles going the same way share a track. */
    @Override
    public List<Point> route(Point from, Point to) {
        List<Point> waypoints = new ArrayList<>();
        int legs = (int) (from.distanceTo(to) / LEG);
        for (int leg = 1; leg < legs; leg++) {
            waypoints.add(junctionNear(from.partWayTo(to, (double) leg / legs)));
        }
        waypoints.add(to);
        return waypoints;
    }

    private Point junctionNear(Point point) {
        double column = Math.rint(point.east() / JUNCTION_SPACING);
        double row = Math.rint(point.north() / JUNCTION_SPACING);
        // Pushed off the grid, or tracks would run due north and east.
        return confine(new Point(column * JUNCTION_SPACING, row * JUNCTION_SPACING).ahead(column * 97 + row * 151, 35));
    }
}
