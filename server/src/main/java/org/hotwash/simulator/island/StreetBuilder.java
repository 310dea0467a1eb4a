package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Way;

/** Grows side streets off the roads through a settlement, and back streets off those. */
record StreetBuilder(OccupiedGround occupied, Predicate<Point> buildable, Dice dice) {
    private static final double BLOCK = 62;
    private static final int FEWEST_POINTS = 5;

    /** Adds them to the roads, which are those that pass near the site. */
    void grow(Site site, List<Way> roads) {
        int from = 0;
        for (int generation = 0; generation < (site.kind() == Site.Kind.TOWN ? 3 : 2); generation++) {
            List<Way> parents = List.copyOf(roads.subList(from, roads.size()));
            from = roads.size();
            parents.forEach(parent -> branchFrom(Polylines.of(parent), site, roads));
        }
    }

    private void branchFrom(List<Point> parent, Site site, List<Way> roads) {
        int gap = (int) (BLOCK / RoadBuilder.POINT_GAP);
        for (int i = gap - 1; i < parent.size(); i += gap + dice.below(3)) {
            Point corner = parent.get(i);
            if (corner.distanceTo(site.centre()) > 0.8 * site.radius()) {
                continue;
            }
            for (int turn = -90; turn <= 90; turn += 180) {
                List<Point> street = run(corner, parent.get(i - 1).bearingTo(corner) + turn, site, roads);
                if (street.size() >= FEWEST_POINTS && dice.chance(site.kind() == Site.Kind.TOWN ? 0.9 : 0.55)) {
                    roads.add(Polylines.way(RoadBuilder.LANE, street));
                    occupied.take(roads.get(roads.size() - 1));
                }
            }
        }
    }

    /** Runs on in a gentle bend, to the edge of the settlement or until it meets another road. */
    private List<Point> run(Point corner, double setOut, Site site, List<Way> roads) {
        List<Point> street = new ArrayList<>(List.of(corner));
        double bend = dice.between(-2, 2);
        double reach = site.radius() * dice.between(0.65, 1);
        for (double bearing = setOut + dice.between(-8, 8); street.size() < 18; bearing += bend) {
            Point next = street.get(street.size() - 1).ahead(bearing, RoadBuilder.POINT_GAP);
            if (!buildable.test(next) || next.distanceTo(site.centre()) > reach) {
                break;
            }
            if (street.size() > 1 && !occupied.isFree(next, 8)) {
                Point met = nearestOn(roads, next);
                if (met.distanceTo(next) < 18 && buildable.test(met.partWayTo(next, 0.5))) {
                    street.add(met);
                }
                break;
            }
            if (street.size() > 2 && runsAlongsideAnother(next, bearing)) {
                break;
            }
            street.add(next);
        }
        return street;
    }

    /** With no room for houses between them. One that is about to meet a road may finish. */
    private boolean runsAlongsideAnother(Point point, double bearing) {
        boolean roomy =
                occupied.isFree(point.ahead(bearing + 90, 20), 6) && occupied.isFree(point.ahead(bearing - 90, 20), 6);
        return !roomy && occupied.isFree(point.ahead(bearing, 16), 8);
    }

    private static Point nearestOn(List<Way> roads, Point point) {
        return point.nearestOf(
                roads.stream().flatMap(road -> Polylines.of(road).stream()).toList());
    }
}
