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
import org.hotwash.terrain.sight.Landscape;
import org.hotwash.terrain.sight.Obstacles;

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
        obstaclesOf(map)
                .ifPresent(obstacles -> json.set(
                        "cover",
                        Json.MAPPER
                                .<ObjectNode>valueToTree(obstacles.lattice())
                                .put("block", Obstacles.BLOCK)
                                .put("buildings", obstacles.hasBuildings())
                                .put("woods", obstacles.hasWoods())));
        return Json.bytes(json);
    }

    private Optional<Obstacles> obstaclesOf(BaseMap map) throws IOException {
        Optional<Terrain.About> terrain = atlas.terrainOf(map).filter(about -> about.has(Terrain.Part.HEIGHTS));
        return terrain.isEmpty()
                ? Optional.empty()
                : atlas.landscapeOf(terrain.get()).flatMap(Landscape::obstacles);
    }

    /** A block of the buildings and woods that block sight. Empty off the terrain. */
    public Optional<byte[]> cover(BaseMap map, int x, int y) throws IOException {
        return obstaclesOf(map)
                .filter(found -> hasBlock(found.lattice(), Obstacles.BLOCK, x, y))
                .map(found -> Json.bytes(found.runs(x, y)));
    }

    private static boolean hasBlock(Raster.Lattice lattice, int points, int x, int y) {
        return x >= 0 && y >= 0 && x <= (lattice.columns() - 1) / points && y <= (lattice.rows() - 1) / points;
    }

    private Optional<Raster> heightsOf(BaseMap map) throws IOException {
        Optional<Terrain.About> terrain = atlas.terrainOf(map).filter(about -> about.has(Terrain.Part.HEIGHTS));
        return terrain.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(atlas.terrains().read(terrain.get()).heights());
    }

    /** Empty off the terrain, and for a map that has none. */
    public Optional<byte[]> scenery(BaseMap map, int x, int y) throws IOException {
        Optional<Terrain.About> about = atlas.terrainOf(map);
        return about.isEmpty()
                ? Optional.empty()
                : Scenery.of(atlas.terrains().read(about.get()), x, y).map(Json::bytes);
    }

    public Optional<byte[]> heights(BaseMap map, int x, int y) throws IOException {
        return heights(map, x, y, 1);
    }

    /** A block of points in rows from the south-west, each in decimetres above the last known one, or null. Empty off the terrain. It takes one point in {@code every}, each way. */
    public Optional<byte[]> heights(BaseMap map, int x, int y, int every) throws IOException {
        Optional<Raster> found = heightsOf(map);
        if (found.isEmpty() || !hasBlock(found.get().lattice(), BLOCK_POINTS, x, y)) {
            return Optional.empty();
        }
        Integer[] steps = new Integer[BLOCK_POINTS * BLOCK_POINTS];
        int previous = 0;
        for (int index = 0; index < steps.length; index++) {
            int column = x * BLOCK_POINTS + index % BLOCK_POINTS;
            int row = y * BLOCK_POINTS + index / BLOCK_POINTS;
            float metres = found.get().get(column * every, row * every);
            if (!Float.isNaN(metres)) {
                steps[index] = Math.round(10 * metres) - previous;
                previous += steps[index];
            }
        }
        return Optional.of(Json.bytes(steps));
    }

    /** The blocks of heights that the box needs. None for imagery, since its ground travels as a map of its own. */
    public List<Pyramid.Cell> heightBlocksIn(BaseMap map, Bounds box) throws IOException {
        return heightsOf(map)
                .filter(heights -> !(map instanceof ImageryOverGround))
                .map(heights -> blocksIn(heights.lattice(), BLOCK_POINTS, box))
                .orElse(List.of());
    }

    /** The same for buildings and woods. */
    public List<Pyramid.Cell> coverBlocksIn(BaseMap map, Bounds box) throws IOException {
        return obstaclesOf(map)
                .filter(obstacles -> !(map instanceof ImageryOverGround))
                .map(obstacles -> blocksIn(obstacles.lattice(), Obstacles.BLOCK, box))
                .orElse(List.of());
    }

    private static List<Pyramid.Cell> blocksIn(Raster.Lattice lattice, int points, Bounds box) {
        List<Pyramid.Cell> blocks = new ArrayList<>();
        double side = lattice.step() * points;
        for (int x = 0; x * points < lattice.columns(); x++) {
            for (int y = 0; y * points < lattice.rows(); y++) {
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
