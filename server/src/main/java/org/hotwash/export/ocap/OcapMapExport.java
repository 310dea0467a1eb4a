package org.hotwash.export.ocap;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.function.DoubleConsumer;
import org.hotwash.export.format.Html;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.topo.PlaceLabels;
import org.hotwash.terrain.topo.TopoMaps;
import org.hotwash.terrain.topo.TopoRenderer;

/** Writes a terrain as a map folder of OCAP2's, which is always a square from the game's origin. */
public final class OcapMapExport {
    /** Takes each file, by its path within OCAP2's {@code maps} folder. */
    public interface Output {
        void write(String path, byte[] content) throws IOException;
    }

    private static final double METRES_PER_PIXEL = 1.6;
    private static final int DEEPEST_ZOOM = 6;

    private OcapMapExport() {}

    /** Progress is told as a share from 0 to 1. */
    public static void write(Terrain terrain, Output output, DoubleConsumer progress) throws IOException {
        Terrain.About about = terrain.about();
        String world = Slugs.ofWorld(about.world());
        int size = (int) Math.max(
                1, Math.ceil(Math.max(about.bounds().east(), about.bounds().north())));
        int maxZoom = Math.min(DEEPEST_ZOOM, TopoMaps.zoomsToReach(size, METRES_PER_PIXEL));
        int imageSize = TopoRenderer.TILE_DOTS << maxZoom;
        Pyramid pyramid = new Pyramid(0, size, (double) size / TopoRenderer.TILE_DOTS, TopoRenderer.TILE_DOTS, maxZoom);
        TopoRenderer renderer = new TopoRenderer(terrain);
        PlaceLabels lettering = new PlaceLabels(about.places());
        double tiles = (Math.pow(4, maxZoom + 1) - 1) / 3;
        int done = 0;
        for (int zoom = 0; zoom <= maxZoom; zoom++) {
            for (int x = 0; x < 1 << zoom; x++) {
                for (int y = 0; y < 1 << zoom; y++) {
                    Bounds square = pyramid.tile(zoom, x, y);
                    BufferedImage image = renderer.draw(square, BaseMap.Look.PLAIN);
                    lettering.write(image, square);
                    output.write(
                            world + "/" + zoom + "/" + x + "/" + y + ".png",
                            Images.png(image).bytes());
                    progress.accept(++done / tiles);
                }
            }
        }
        output.write(
                world + "/map.json",
                Json.bytes(Json.MAPPER
                        .createObjectNode()
                        .put("name", world)
                        .put("worldName", world)
                        .put("worldSize", size)
                        .put("imageSize", imageSize)
                        .put("multiplier", (double) imageSize / size)
                        .put("maxZoom", maxZoom)
                        .put("hasTopo", true)
                        .put("attribution", about.isSurvey() ? "Surveyed by Hotwash" : Html.escape(about.credit()))));
    }
}
