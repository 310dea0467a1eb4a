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
import org.hotwash.terrain.Terrains;

/** What the player fetches of a map: from the server's routes, or from a copy that travels with a recording. */
public record MapFiles(Terrains terrains) {

    private static final int BLOCK_POINTS = 128;

    public byte[] description(BaseMap map) throws IOException {
        ObjectNode json = Json.MAPPER.<ObjectNode>valueToTree(map.info()).putPOJO("places", map.places());
        Optional<Terrain> terrain = terrains.read(map.info().id());
        if (terrain.isPresent()) {
            Terrain.About about = terrain.get().about();
            ObjectNode lattice = Json.MAPPER.valueToTree(terrain.get().heights().lattice());
            json.putPOJO("grid", about.grid()).putPOJO("seaLevel", about.seaLevel());
            json.set("heights", lattice.put("block", BLOCK_POINTS));
        }
        return Json.bytes(json);
    }

    /** A block of points in rows from the south-west, each in decimetres above the one before. Empty off the terrain. */
    public Optional<byte[]> heights(BaseMap map, int x, int y) throws IOException {
        Optional<Raster> found = terrains.read(map.info().id()).map(Terrain::heights);
        if (found.isEmpty()
                || x < 0
                || y < 0
                || x > (found.get().lattice().columns() - 1) / BLOCK_POINTS
                || y > (found.get().lattice().rows() - 1) / BLOCK_POINTS) {
            return Optional.empty();
        }
        int[] steps = new int[BLOCK_POINTS * BLOCK_POINTS];
        int previous = 0;
        for (int index = 0; index < steps.length; index++) {
            int column = x * BLOCK_POINTS + index % BLOCK_POINTS;
            int row = y * BLOCK_POINTS + index / BLOCK_POINTS;
            int height = Math.round(10 * found.get().get(column, row));
            steps[index] = height - previous;
            previous = height;
        }
        return Optional.of(Json.bytes(steps));
    }

    /** The blocks of heights that the box needs. None where the map is not a survey. */
    public List<Pyramid.Cell> heightBlocksIn(BaseMap map, Bounds box) throws IOException {
        Optional<Terrain> terrain = terrains.read(map.info().id());
        if (terrain.isEmpty()) {
            return List.of();
        }
        Raster.Lattice lattice = terrain.get().heights().lattice();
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
