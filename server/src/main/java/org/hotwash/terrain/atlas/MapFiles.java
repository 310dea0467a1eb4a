package org.hotwash.terrain.atlas;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.hotwash.encoding.Json;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;

/** What the player fetches of a map: from the server's routes, or from a copy that travels with a recording. */
public final class MapFiles {
    /** Takes a file by its address without {@code v}, such as {@code api/maps/altis/tiles/3/1/2?theme=dark}. */
    public interface Sink {
        void accept(String path, String mediaType, byte[] content) throws IOException;
    }

    private static final int BLOCK_POINTS = 128;
    private static final String JSON = "application/json";

    private final Terrains terrains;

    public MapFiles(Terrains terrains) {
        this.terrains = terrains;
    }

    public byte[] description(BaseMap map) throws IOException {
        ObjectNode json = Json.MAPPER.<ObjectNode>valueToTree(map.info()).putPOJO("places", map.places());
        Optional<Terrain> terrain = terrains.read(map.info().id());
        if (terrain.isPresent()) {
            json.putPOJO("grid", terrain.get().about().grid())
                    .putPOJO("seaLevel", terrain.get().about().seaLevel());
            json.set(
                    "heights",
                    Json.MAPPER
                            .<ObjectNode>valueToTree(terrain.get().heights().lattice())
                            .put("block", BLOCK_POINTS));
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
            int height = Math.round(10
                    * found.get()
                            .get(x * BLOCK_POINTS + index % BLOCK_POINTS, y * BLOCK_POINTS + index / BLOCK_POINTS));
            steps[index] = height - previous;
            previous = height;
        }
        return Optional.of(Json.bytes(steps));
    }

    /** Gathers the description, the heights in the box, and its tiles from the coarsest zoom to the last that fits the budget. */
    public void around(BaseMap map, Bounds box, long budgetBytes, Sink sink) throws IOException {
        String root = "api/maps/" + map.info().id();
        sink.accept(root, JSON, description(map));
        Optional<Terrain> terrain = terrains.read(map.info().id());
        if (terrain.isPresent()) {
            gatherHeights(map, terrain.get().heights().lattice(), box, root, sink);
        }
        List<Boolean> themes = terrain.isPresent() ? List.of(false, true) : List.of(false);
        long spent = 0;
        long count = 0;
        Pyramid pyramid = map.info().pyramid();
        for (int zoom = 0; zoom <= pyramid.maxZoom(); zoom++) {
            // A tile more all round, since a screen shows more than the box.
            Bounds shown = box.grown(pyramid.tile(zoom, 0, 0).width());
            List<Pyramid.Cell> cells = pyramid.over(shown, map.info().bounds(), zoom);
            if (count > 0 && spent + spent / count * cells.size() * themes.size() > budgetBytes) {
                return;
            }
            for (Pyramid.Cell cell : cells) {
                for (boolean dark : themes) {
                    Optional<BaseMap.Tile> tile = map.tile(zoom, cell.x(), cell.y(), new BaseMap.Look(dark, false));
                    if (tile.isPresent()) {
                        sink.accept(
                                root + "/tiles/" + zoom + "/" + cell.x() + "/" + cell.y() + (dark ? "?theme=dark" : ""),
                                tile.get().mediaType(),
                                tile.get().bytes());
                        spent += tile.get().bytes().length;
                        count++;
                    }
                }
            }
        }
    }

    private void gatherHeights(BaseMap map, Raster.Lattice lattice, Bounds box, String root, Sink sink)
            throws IOException {
        double side = lattice.step() * BLOCK_POINTS;
        for (int x = 0; x * BLOCK_POINTS < lattice.columns(); x++) {
            for (int y = 0; y * BLOCK_POINTS < lattice.rows(); y++) {
                double west = lattice.west() + x * side;
                double south = lattice.south() + y * side;
                if (box.grown(lattice.step()).touches(new Bounds(west, south, west + side, south + side))) {
                    sink.accept(
                            root + "/heights/" + x + "/" + y,
                            JSON,
                            heights(map, x, y).orElseThrow());
                }
            }
        }
    }
}
