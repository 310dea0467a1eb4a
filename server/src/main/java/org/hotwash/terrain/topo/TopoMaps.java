package org.hotwash.terrain.topo;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.hotwash.Release;
import org.hotwash.io.concurrent.LruCache;
import org.hotwash.io.crypto.Digests;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;

/** A topographic map of each surveyed terrain. Tiles are drawn when asked for, so a survey is ready once it is stored. */
public final class TopoMaps {
    public static final String KIND = "survey";
    /** The kind of a map that has only names or a grid, and no tiles. */
    public static final String BLANK = "blank";

    private static final double FINEST_METRES_PER_PIXEL = 0.25;
    /** For pictures and reports, which use a tile many times. The site keeps its own. */
    private static final int TILE_BYTES_KEPT = 4 << 20;

    /** A list of recordings shows several terrains at once. Any two are kept, however large. */
    private static final long TERRAIN_BYTES_KEPT = 96 << 20;

    private record CacheKey(String id, String revision, int zoom, int x, int y, BaseMap.Look look) {}

    private final Terrains terrains;
    private final LruCache<Terrain.About, TopoRenderer> renderers =
            new LruCache<>(TERRAIN_BYTES_KEPT, renderer -> Math.min(renderer.bytes(), TERRAIN_BYTES_KEPT / 2));
    private final LruCache<CacheKey, BaseMap.Tile> tiles =
            new LruCache<>(TILE_BYTES_KEPT, tile -> tile.bytes().length + 200);

    public TopoMaps(Terrains terrains) {
        this.terrains = terrains;
    }

    /** Its id is the terrain's. */
    public BaseMap of(Terrain.About about) {
        Bounds bounds = about.bounds();
        int maxZoom = zoomsToReach(Math.max(bounds.width(), bounds.depth()), FINEST_METRES_PER_PIXEL);
        Pyramid pyramid = new Pyramid(
                bounds.west(),
                bounds.north(),
                FINEST_METRES_PER_PIXEL * (1 << maxZoom),
                TopoRenderer.TILE_DOTS,
                maxZoom);
        // A later release may draw the same survey differently.
        String revision = Digests.hex(about.surveyedAt() + Release.VERSION, 4);
        return new TopoMap(
                this,
                about,
                new BaseMap.Info(
                        about.id(),
                        about.name().isEmpty() ? about.world() : about.name(),
                        about.canBeDrawn() ? KIND : BLANK,
                        about.credit(),
                        bounds,
                        pyramid,
                        revision));
    }

    /** How often a single tile over this length must be doubled to be at least so fine. */
    public static int zoomsToReach(double metres, double metresPerPixel) {
        int zoom = 0;
        while (TopoRenderer.TILE_DOTS * metresPerPixel * (1 << zoom) < metres) {
            zoom++;
        }
        return zoom;
    }

    private record TopoMap(TopoMaps owner, Terrain.About about, Info info) implements BaseMap {

        @Override
        public List<PlaceName> places() {
            return about.places();
        }

        @Override
        public Optional<Tile> tile(int zoom, int x, int y, Look look) throws IOException {
            if (!about.canBeDrawn() || zoom < 0 || zoom > info.pyramid().maxZoom() || x < 0 || y < 0) {
                return Optional.empty();
            }
            Bounds square = info.pyramid().tile(zoom, x, y);
            if (square.west() >= info.bounds().east()
                    || square.north() <= info.bounds().south()) {
                return Optional.empty();
            }
            CacheKey key = new CacheKey(info.id(), info.revision(), zoom, x, y, look);
            return Optional.of(owner.tiles.get(
                    key, () -> Images.png(owner.rendererOf(about).draw(square, look))));
        }
    }

    private TopoRenderer rendererOf(Terrain.About about) throws IOException {
        return renderers.get(about, () -> new TopoRenderer(terrains.read(about)));
    }
}
