package org.hotwash.simulator.island;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Way;

/** Which ground is taken, by a road, a stream or a building, to within a few metres. */
final class OccupiedGround {
    private final CellGrid cells;
    private final BitSet taken = new BitSet();

    OccupiedGround(double size) {
        cells = CellGrid.covering(size, 2);
    }

    boolean isTaken(Point point) {
        return taken.get(cells.nearest(point));
    }

    boolean isFree(Point centre, double radius) {
        boolean[] free = {true};
        cells.around(centre, radius, cell -> free[0] &= !taken.get(cell));
        return free[0];
    }

    boolean isFree(Building building) {
        return cellsOf(building, 0).noneMatch(taken::get);
    }

    void take(Building building) {
        cellsOf(building, 2).forEach(taken::set);
    }

    void take(Way way) {
        for (Point point : Polylines.dense(Polylines.of(way), 3)) {
            cells.around(point, way.width() / 2, taken::set);
        }
    }

    /** Found from points all over it, closer together than the cells are, so a cell may come twice. */
    private IntStream cellsOf(Building building, double margin) {
        IntStream.Builder found = IntStream.builder();
        Point ahead = Point.ZERO.ahead(building.bearing(), 1);
        double length = building.length() + 2 * margin;
        double width = building.width() + 2 * margin;
        int rows = (int) Math.ceil(length / 1.9);
        int columns = (int) Math.ceil(width / 1.9);

        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                double forward = length * row / rows - length / 2;
                double right = width * column / columns - width / 2;
                Point point = new Point(
                        building.east() + forward * ahead.east() + right * ahead.north(),
                        building.north() + forward * ahead.north() - right * ahead.east());
                found.add(cells.nearest(point));
            }
        }
        return found.build();
    }
}
