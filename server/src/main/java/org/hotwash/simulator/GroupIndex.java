package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.hotwash.simulator.math.Point;
import org.jspecify.annotations.Nullable;

/** Finds a near group at a cost that does not grow with the size of the battle. */
final class GroupIndex<T extends Group> {
    /** In a crowd only a sample is looked at: a near enemy serves as well as the nearest. */
    private static final int SAMPLE_PER_CELL = 8;

    private record Cell(Army army, int column, int row) {}

    private final Map<Cell, List<T>> cells = new HashMap<>();
    private final double range;

    GroupIndex(List<T> groups, double range) {
        this.range = range;
        for (T group : groups) {
            if (group.isExposed()) {
                Point at = group.location();
                Cell cell = new Cell(group.army, indexOf(at.east()), indexOf(at.north()));
                cells.computeIfAbsent(cell, unused -> new ArrayList<>()).add(group);
            }
        }
    }

    @Nullable
    T nearestEnemyOf(Group observer, BiPredicate<Point, Point> inSight) {
        Point from = observer.location();
        T nearest = null;
        double least = range;
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            int column = indexOf(from.east()) + neighbour % 3 - 1;
            int row = indexOf(from.north()) + neighbour / 3 - 1;
            List<T> groups = cells.getOrDefault(new Cell(observer.army.enemy(), column, row), List.of());
            for (int i = 0; i < groups.size(); i += 1 + groups.size() / SAMPLE_PER_CELL) {
                double distance = from.distanceTo(groups.get(i).location());
                if (distance < least && inSight.test(from, groups.get(i).location())) {
                    least = distance;
                    nearest = groups.get(i);
                }
            }
        }
        return nearest;
    }

    private int indexOf(double metres) {
        return (int) (metres / range);
    }
}
