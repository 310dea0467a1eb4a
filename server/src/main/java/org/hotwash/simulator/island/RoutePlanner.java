package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Way;

/** Plans drives over an island's roads. */
public final class RoutePlanner {
    /** A metre of field takes as much out of a vehicle as this many of road. */
    private static final double OFF_ROAD = 3.5;

    private final Mainland mainland;
    private final List<Point> points = new ArrayList<>();
    private final List<List<Integer>> links = new ArrayList<>();

    public RoutePlanner(Island island) {
        mainland = island.mainland();
        Map<Point, Integer> numbers = new HashMap<>();
        for (Way road : island.roads()) {
            int last = -1;
            for (Point point : Polylines.of(road)) {
                int number = numbers.computeIfAbsent(point, this::add);
                if (last >= 0) {
                    links.get(last).add(number);
                    links.get(number).add(last);
                }
                last = number;
            }
        }
    }

    /** The points to drive through: to a road, along it and off again, unless straight across is less trouble. */
    public List<Point> route(Point from, Point to, Predicate<Point> closed) {
        List<Point> byRoad = byRoad(from, to, closed);
        if (byRoad.isEmpty()) {
            return mainland.across(from, to);
        }
        List<Point> route = new ArrayList<>(mainland.across(from, byRoad.get(0)));
        route.addAll(byRoad.subList(1, byRoad.size()));
        route.addAll(mainland.across(byRoad.get(byRoad.size() - 1), to));
        return route;
    }

    private List<Point> byRoad(Point from, Point to, Predicate<Point> closed) {
        double least = OFF_ROAD * from.distanceTo(to);
        double[] costs = new double[points.size()];
        int[] cameFrom = new int[points.size()];
        Arrays.fill(cameFrom, -1);
        CostQueue frontier = new CostQueue();
        for (int i = 0; i < costs.length; i++) {
            costs[i] = OFF_ROAD * from.distanceTo(points.get(i));
            if (costs[i] < least) {
                frontier.add(i, costs[i] + points.get(i).distanceTo(to));
            }
        }
        int exit = -1;
        BitSet settled = new BitSet();
        while (!frontier.isEmpty()) {
            int at = frontier.takeCheapest();
            Point point = points.get(at);
            if (costs[at] + point.distanceTo(to) >= least) {
                break;
            }
            if (settled.get(at) || closed.test(point)) {
                continue;
            }
            settled.set(at);
            if (costs[at] + OFF_ROAD * point.distanceTo(to) < least) {
                least = costs[at] + OFF_ROAD * point.distanceTo(to);
                exit = at;
            }
            for (int next : links.get(at)) {
                double cost = costs[at] + point.distanceTo(points.get(next));
                if (cost < costs[next]) {
                    costs[next] = cost;
                    cameFrom[next] = at;
                    frontier.add(next, cost + points.get(next).distanceTo(to));
                }
            }
        }
        List<Point> way = new ArrayList<>();
        for (int at = exit; at >= 0; at = cameFrom[at]) {
            way.add(points.get(at));
        }
        Collections.reverse(way);
        return way;
    }

    private int add(Point point) {
        points.add(point);
        links.add(new ArrayList<>());
        return points.size() - 1;
    }
}
