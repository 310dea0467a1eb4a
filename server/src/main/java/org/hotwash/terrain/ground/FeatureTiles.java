package org.hotwash.terrain.ground;

import java.io.IOException;
import java.util.Optional;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.ByteSource;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.PmTiles;
import org.hotwash.terrain.Pyramid;
import org.jspecify.annotations.Nullable;

/** OCAP2's {@code features.pmtiles}: grad_meh's layers as vector tiles. */
public final class FeatureTiles {
    /** Its points are 0.3 m apart, and its tiles overlap by enough to hold a house whole. */
    private static final int FINE_ZOOM = 15;
    /** Past this, the zoom above is read, which is a quarter of the tiles. */
    private static final int MOST_FINE_TILES = 128;

    private FeatureTiles() {}

    /** All that lies in the tiles that touch the box. Without a box, all of it. It has no parts if they hold nothing. */
    public static GroundParts read(ByteSource source, @Nullable Bounds box, String credit) throws IOException {
        PmTiles archive = new PmTiles(source);
        if (!archive.isVector()) {
            throw new BadMapException("it holds pictures, not vector tiles");
        }
        Bounds world = archive.bounds();
        Bounds wanted = box == null ? world : box;
        Pyramid globe = PmTiles.globe(1);
        int best = globe.over(wanted, world, FINE_ZOOM).size() > MOST_FINE_TILES ? FINE_ZOOM - 1 : FINE_ZOOM;
        int zoom = Math.min(archive.maxZoom(), Math.max(archive.minZoom(), best));
        MapLimits.check(
                (long) (world.width() * world.depth() / Math.pow(globe.metresPerPixel(zoom), 2)),
                MapLimits.TILES,
                "the number of tiles");
        Layers layers = new Layers();
        for (Pyramid.Cell cell : globe.over(wanted, world, zoom)) {
            Optional<byte[]> tile = archive.tile(zoom, cell.x(), cell.y());
            if (tile.isPresent()) {
                VectorTile.read(tile.get(), globe.tile(zoom, cell.x(), cell.y()), layers);
            }
        }
        return layers.addTo(new GroundParts("PMTiles", credit, world));
    }
}
