package org.hotwash.terrain.sight;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.topo.Woods;

/** A terrain's buildings and woods, as squares. Each block of them is drawn when it is first read. Thread-safe. */
public final class Obstacles {
    /** 0 is open ground, and any other value is a building's height in metres. */
    public static final int WOOD = 255;

    public static final int BLOCK = 256;

    private static final double SQUARE_METRES = 4;

    /** One storey, where a source does not say. */
    private static final double USUAL_HEIGHT = 4;

    private final Raster.Lattice lattice;
    private final List<Building> buildings;
    private final Woods woods;
    private final boolean hasWoods;
    private final int across;
    private final AtomicReferenceArray<byte[]> blocks;

    Obstacles(Terrain terrain, Bounds extent) {
        lattice = new Raster.Lattice(
                extent.west(),
                extent.south(),
                SQUARE_METRES,
                (int) (extent.width() / SQUARE_METRES) + 1,
                (int) (extent.depth() / SQUARE_METRES) + 1);
        buildings = terrain.features().buildings();
        woods = Woods.of(terrain.trees());
        boolean found = false;
        for (float count : woods.counts().values()) {
            found |= count >= woods.fewest();
        }
        hasWoods = found;
        across = (lattice.columns() - 1) / BLOCK + 1;
        blocks = new AtomicReferenceArray<>(across * ((lattice.rows() - 1) / BLOCK + 1));
    }

    /** The middles of the squares. */
    public Raster.Lattice lattice() {
        return lattice;
    }

    public boolean hasBuildings() {
        return !buildings.isEmpty();
    }

    public boolean hasWoods() {
        return hasWoods;
    }

    int at(double east, double north) {
        double x = (east - lattice.west()) / SQUARE_METRES + 0.5;
        double y = (north - lattice.south()) / SQUARE_METRES + 0.5;
        if (x < 0 || y < 0 || x >= lattice.columns() || y >= lattice.rows()) {
            return 0;
        }
        return block((int) x / BLOCK, (int) y / BLOCK)[(int) y % BLOCK * BLOCK + (int) x % BLOCK] & 0xff;
    }

    /** A block in rows from the south-west, with each value followed by how often it repeats. */
    public List<Integer> runs(int x, int y) {
        byte[] values = block(x, y);
        List<Integer> runs = new ArrayList<>();
        int start = 0;
        for (int index = 1; index <= values.length; index++) {
            if (index == values.length || values[index] != values[start]) {
                runs.add(values[start] & 0xff);
                runs.add(index - start);
                start = index;
            }
        }
        return runs;
    }

    private byte[] block(int x, int y) {
        byte[] values = blocks.get(y * across + x);
        if (values == null) {
            values = draw(
                    new Raster.Lattice(lattice.east(x * BLOCK), lattice.north(y * BLOCK), SQUARE_METRES, BLOCK, BLOCK));
            blocks.set(y * across + x, values);
        }
        return values;
    }

    private byte[] draw(Raster.Lattice block) {
        byte[] values = new byte[block.size()];
        buildings.forEach(building -> draw(building, block, values));
        for (int index = 0; hasWoods && index < values.length; index++) {
            if (values[index] == 0 && woods.cover(block.east(index % BLOCK), block.north(index / BLOCK))) {
                values[index] = (byte) WOOD;
            }
        }
        return values;
    }

    private static void draw(Building building, Raster.Lattice block, byte[] values) {
        double reach = (building.width() + building.length()) / 2;
        int left = (int) Math.max(0, (building.east() - reach - block.west()) / SQUARE_METRES);
        int right = (int) Math.min(BLOCK, (building.east() + reach - block.west()) / SQUARE_METRES + 1);
        int bottom = (int) Math.max(0, (building.north() - reach - block.south()) / SQUARE_METRES);
        int top = (int) Math.min(BLOCK, (building.north() + reach - block.south()) / SQUARE_METRES + 1);
        if (left >= right || bottom >= top) {
            return;
        }
        double sin = StrictMath.sin(Math.toRadians(building.bearing()));
        double cos = StrictMath.cos(Math.toRadians(building.bearing()));
        long height = Math.min(WOOD - 1, Math.round(building.height() == null ? USUAL_HEIGHT : building.height()));
        for (int row = bottom; row < top; row++) {
            for (int column = left; column < right; column++) {
                double east = block.east(column) - building.east();
                double north = block.north(row) - building.north();
                if (Math.abs(east * sin + north * cos) <= building.length() / 2
                        && Math.abs(east * cos - north * sin) <= building.width() / 2) {
                    values[row * BLOCK + column] = (byte) Math.max(height, values[row * BLOCK + column] & 0xff);
                }
            }
        }
    }
}
