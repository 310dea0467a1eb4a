package org.hotwash.terrain.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;

/**
 * What stands in one square of a terrain, for the 3D view. Lengths are whole decimetres.
 *
 * @param buildings east, north, width, length, bearing in degrees, and height or 0
 * @param trees east, north, and how many stand in the cell around that point, in tenths
 * @param cell the side of such a cell
 */
public record Scenery(List<long[]> buildings, List<long[]> trees, long cell) {
    private static final double SIDE = 1000;

    /** Squares are counted from the terrain's south-west corner. Empty off the terrain. */
    static Optional<Scenery> of(Terrain terrain, int x, int y) {
        Bounds all = terrain.about().bounds();
        double west = all.west() + x * SIDE;
        double south = all.south() + y * SIDE;
        if (!all.contains(west, south)) {
            return Optional.empty();
        }
        Bounds square = new Bounds(west, south, west + SIDE, south + SIDE);
        List<long[]> buildings = terrain.features().buildings().stream()
                .filter(building -> square.contains(building.east(), building.north()))
                .map(Scenery::rowOf)
                .toList();
        Raster.Lattice lattice = terrain.trees().lattice();
        List<long[]> trees = new ArrayList<>();
        for (int row = 0; row < lattice.rows(); row++) {
            double north = lattice.north(row);
            for (int column = 0; square.contains(west, north) && column < lattice.columns(); column++) {
                float count = terrain.trees().get(column, row);
                if (count > 0 && square.contains(lattice.east(column), north)) {
                    trees.add(tenths(lattice.east(column), north, count));
                }
            }
        }
        return Optional.of(new Scenery(buildings, trees, Math.round(10 * lattice.step())));
    }

    private static long[] rowOf(Building building) {
        return tenths(
                building.east(),
                building.north(),
                building.width(),
                building.length(),
                building.bearing() / 10,
                Objects.requireNonNullElse(building.height(), 0.0));
    }

    private static long[] tenths(double... values) {
        return DoubleStream.of(values)
                .mapToLong(value -> Math.round(10 * value))
                .toArray();
    }
}
