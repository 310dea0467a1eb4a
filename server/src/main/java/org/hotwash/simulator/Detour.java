package org.hotwash.simulator;

import java.util.ArrayDeque;
import java.util.Deque;
import org.hotwash.simulator.island.Mainland;
import org.hotwash.simulator.math.Point;

/** Takes someone on foot round the water. It keeps the way that it found, since finding one is slow. */
final class Detour {
    /** A goal that has moved less than this is still reached by the same way. */
    private static final double SLACK = 60;

    private final Deque<Point> corners = new ArrayDeque<>();

    /** Where to head now: the goal itself, unless there is water in between. */
    Point next(Mainland mainland, Point from, Point goal) {
        if (mainland.isClear(from, goal)) {
            corners.clear();
            return goal;
        }
        if (from.equals(corners.peekFirst())) {
            corners.removeFirst();
        }
        if (corners.isEmpty()
                || corners.getLast().distanceTo(goal) > SLACK
                || !mainland.isClear(from, corners.getFirst())) {
            corners.clear();
            corners.addAll(mainland.across(from, goal));
            if (corners.size() > 1 && from.equals(corners.getFirst())) {
                corners.removeFirst();
            }
        }
        return corners.getFirst();
    }
}
