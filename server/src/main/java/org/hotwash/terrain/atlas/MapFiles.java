package org.hotwash.terrain.atlas;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;

/** What the player fetches of a map: from the server's routes, or from a copy that travels with a recording. */
public record MapFiles(Atlas atlas) {

    private static final int BLOCK_POINTS = 128;

    public byte[] description(BaseMap map) throws IOException {
        ObjectNode json = Json.MAPPER.<ObjectNode>valueToTree(map.info()).putPOJO("places", map.places());
        atlas.terrainOf(map).ifPresent(about -> {
            if (about.grid() != null) {
                json.putPOJO("grid", about.grid());
            }
            json.putPOJO("seaLevel", about.seaLevel());
        });
        heightsOf(map)
                .ifPresent(heights -> json.set(
                        "heights",
                        Json.MAPPER.<ObjectNode>valueToTree(heights.lattice()).put("block", BLOCK_POINTS)));
        return Json.bytes(json);
    }

    private Optional<Raster> heightsOf(BaseMap map) throws IOException {
        Optional<Terrain.About> terrain = atlas.terrainOf(map).filter(about -> about.has(Terrain.Part.HEIGHTS));
        return terrain.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(atlas.terrains().read(terrain.get()).heights());
    }

    /** A block of points in rows from the south-west, each in decimetres above the last known one, or null. Empty off the terrain. */
    public Optional<byte[]> heights(BaseMap map, int x, int y) throws IOException {
        Optional<Raster> found = heightsOf(map);
        if (found.isEmpty()
                || x < 0
                || y < 0
                || x > (found.get().lattice().columns() - 1) / BLOCK_POINTS
                || y > (found.get().lattice().rows() - 1) / BLOCK_POINTS) {
            return Optional.empty();
        }
        Integer[] steps = new Integer[BLOCK_POINTS * BLOCK_POINTS];
        int previous = 0;
        for (int index = 0; index < steps.length; index++) {
            int column = x * BLOCK_POINTS + index % BLOCK_POINTS;
            int row = y * BLOCK_POINTS + index / BLOCK_POINTS;
            float metres = found.get().get(column, row);
            if (!Float.isNaN(metres)) {
                steps[index] = Math.round(10 * metres) - previous;
                previous += steps[index];
            }
        }
        return Optional.of(Json.bytes(steps));
    }

    /** The blocks of heights that the box needs. None for imagery, since its ground travels as a map of its own. */
    public List<Pyramid.Cell> heightBlocksIn(BaseMap map, Bounds box) throws IOException {
        Optional<Raster> heights = heightsOf(map);
        if (heights.isEmpty() || map instanceof ImageryOverGround) {
            return List.of();
        }
        Raster.Lattice lattice = heights.get().lattice();
        List<Pyramid.Cell> blocks = new ArrayList<>();
        double side = lattice.step() * BLOCK_POINTS;
        for (int x = 0; x * BLOCK_POINTS < lattice.columns(); x++) {
            for (int y = 0; y * BLOCK_POINTS < lattice.rows(); y++) {
                double west = lattice.west() + x * side;
                double south = lattice.south() + y * side;
                if (box.grown(lattice.step()).touches(new Bounds(west, south, west + side, south + side))) {
                    blocks.add(new Pyramid.Cell(x, y));
                }
            }
        }
        return blocks;
    }
}
