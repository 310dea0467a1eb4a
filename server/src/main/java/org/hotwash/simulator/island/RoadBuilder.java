package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Way;

/** Builds one network that reaches every site. Where two roads meet, they share a point. */
final class RoadBuilder {
    static final double MAIN = 8;
    static final double LANE = 5;
    static final double TRACK = 3;
    static final double POINT_GAP = 12;

    /** Overrating what is left finds a nearly as good road after far fewer cells. */
    private static final double HASTE = 1.25;

    private final CellGrid cells;
    private final BitSet open;
    private final BitSet built = new BitSet();
    /** For each built cell, the point of the road that is nearest to it. */
    private final Map<Integer, Point> junctions = new HashMap<>();

    private final Set<Set<Site>> linked = new HashSet<>();
    private final Pathfinder pathfinder;
    private final List<Way> ways = new ArrayList<>();

    private RoadBuilder(Relief relief, BitSet open, BitSet streams) {
        cells = relief.cells;
        this.open = open;
        pathfinder = new Pathfinder(relief, open, streams, built);
    }

    static List<Way> between(List<Site> sites, Relief relief, BitSet open, BitSet streams) {
        RoadBuilder roads = new RoadBuilder(relief, open, streams);
        List<Site> reached = new ArrayList<>();
        for (Landmark stop : List.of(Landmark.CAMP, Landmark.TOWN, Landmark.AIRFIELD)) {
            Site site = stop.among(sites);
            if (!reached.isEmpty()) {
                roads.link(site, reached.get(reached.size() - 1), MAIN);
            }
            reached.add(site);
        }
        List<Site> settled = sites.stream()
                .filter(site -> site.kind() != Site.Kind.FARM && site.kind() != Site.Kind.MAST)
                .toList();
        for (Site town : settled) {
            if (town.kind() == Site.Kind.TOWN && !reached.contains(town)) {
                nearest(reached, town, 2).forEach(other -> roads.link(town, other, MAIN));
                reached.add(town);
            }
        }
        for (Site site : settled) {
            if (!reached.contains(site)) {
                roads.link(site, nearest(reached, site, 1).get(0), LANE);
                reached.add(site);
            }
        }
        // The battle's convoys go these ways, whether or not anyone else would.
        roads.link(Landmark.CAMP.among(sites), Landmark.MILL.among(sites), LANE);
        roads.link(Landmark.CAMP.among(sites), Landmark.HAMLET.among(sites), LANE);
        roads.link(Landmark.HAMLET.among(sites), Landmark.QUARRY.among(sites), LANE);
        roads.link(Landmark.MAST.among(sites), Landmark.TOWN.among(sites), TRACK);
        settled.forEach(site -> nearest(settled, site, 3).forEach(other -> roads.link(site, other, LANE)));
        sites.forEach(roads::addTrack);
        return roads.ways;
    }

    private static List<Site> nearest(List<Site> sites, Site to, int count) {
        return sites.stream()
                .filter(site -> !site.equals(to))
                .sorted(Comparator.comparingDouble(site -> site.centre().distanceTo(to.centre())))
                .limit(count)
                .toList();
    }

    private void link(Site from, Site to, double width) {
        if (!linked.add(Set.of(from, to))) {
            return;
        }
        int goal = cells.nearest(to.centre());
        IntToDoubleFunction leastLeft = cell -> HASTE * cells.pointOf(cell).distanceTo(to.centre());
        build(pathfinder.find(cells.nearest(from.centre()), cell -> cell == goal, leastLeft), width);
    }

    private void addTrack(Site site) {
        build(pathfinder.find(cells.nearest(site.centre()), built::get, cell -> 0), TRACK);
    }

    /** Builds the stretches of the path that are not road already. */
    private void build(List<Integer> path, double width) {
        List<List<Integer>> stretches = new ArrayList<>();
        int start = 0;
        for (int i = 1; i < path.size(); i++) {
            if (built.get(path.get(i)) || i == path.size() - 1) {
                if (i - start > 1 || !built.get(path.get(i)) || !built.get(path.get(start))) {
                    stretches.add(path.subList(start, i + 1));
                }
                start = i;
            }
        }
        stretches.forEach(stretch -> pave(stretch, width));
    }

    private void pave(List<Integer> stretch, double width) {
        List<Point> corners = stretch.stream()
                .map(cell -> junctions.getOrDefault(cell, cells.pointOf(cell)))
                .toList();
        List<Point> line =
                Polylines.smooth(Polylines.dense(corners, POINT_GAP), 24, point -> open.get(cells.nearest(point)));
        ways.add(Polylines.way(width, line));
        for (Point point : line) {
            cells.around(point, cells.step() / 3, cell -> {
                built.set(cell);
                junctions.merge(cell, point, (old, added) -> cells.pointOf(cell).nearestOf(List.of(old, added)));
            });
        }
    }
}
