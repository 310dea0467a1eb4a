package org.hotwash.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.imagery.ImageryMap;
import org.hotwash.terrain.imagery.ImageryMaps;
import org.hotwash.terrain.imagery.MapImporter;
import org.hotwash.terrain.imagery.MapOverrides;
import org.hotwash.terrain.imagery.MapSources;
import org.hotwash.testing.Game;

/** A zipped OCAP map of one tile, whose {@code map.json} varies. */
final class MapTarget implements MapImporter.Listener {
    private boolean added;
    private boolean failed;

    private MapTarget() {}

    static Path seed(Path scratch) throws IOException {
        String description = "{'worldName':'Isle','name':'An isle','attribution':'<b>&#169; &amp;</b>',"
                + "'worldSize':1024,'imageSize':256,'multiplier':0.25,'maxZoom':0}";
        return MapSources.zip(
                scratch.resolve("seed.zip"),
                Map.of(
                        "map.json", Game.json(description).getBytes(UTF_8),
                        "0/0/0.png",
                                Files.readAllBytes(
                                        MapSources.image(scratch.resolve("0.png"), MapSources.plain(256, 256)))));
    }

    static boolean adds(Path file) {
        Path maps = file.resolveSibling("maps");
        MapTarget listener = new MapTarget();
        new MapImporter(
                        new ImageryMaps(maps),
                        new Terrains(maps),
                        MapOverrides.NONE,
                        MapImporter.SERVER_WHOLE_SIDE,
                        listener)
                .add(file);
        return listener.added && !listener.failed;
    }

    @Override
    public void added(ImageryMap map, boolean replaced) {
        added = true;
    }

    @Override
    public void added(Terrain.About survey) {
        added = true;
    }

    @Override
    public void progress(String id, double share) {}

    @Override
    public void failed(String where, String cause, String needs) {
        failed = true;
    }
}
