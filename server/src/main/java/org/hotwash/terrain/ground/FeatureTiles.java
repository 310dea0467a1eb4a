package org.hotwash.terrain.ground;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;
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
    private static final String FORMAT = "PMTiles";
    private static final Pyramid GLOBE = PmTiles.globe(1);
    /** Its points are 0.3 m apart, and its tiles overlap by enough to hold a house whole. */
    private static final int FINE_ZOOM = 15;
    /** Past this, the zoom above is read, which is a quarter of the tiles. */
    private static final int MOST_FINE_TILES = 128;

    private FeatureTiles() {}

    /**
     * With few requests: what lies in the tiles that touch the box, or in all of them. Its maker leaves some points out of
     * every zoom but the deepest, so this may miss names, and takes no single trees. It has no parts if it finds nothing.
     */
    public static GroundParts read(ByteSource source, @Nullable Bounds box, String credit) throws IOException {
        PmTiles archive = open(source);
        Bounds world = archive.boundsOr(box);
        Bounds wanted = box == null ? world : box.within(world);
        int zoom = zoomNear(archive, tilesOver(wanted, FINE_ZOOM) <= MOST_FINE_TILES ? FINE_ZOOM : FINE_ZOOM - 1);
        Layers layers = new Layers();
        read(archive, wanted, zoom, layer -> zoom == archive.maxZoom() || !layer.equals("tree"), layers);
        return layers.addTo(new GroundParts(FORMAT, credit, world));
    }

    /** For a file at hand. It takes the names and the trees from the deepest zoom. The bounds are for an archive that has none. */
    public static GroundParts readAll(ByteSource source, @Nullable Bounds bounds, String credit) throws IOException {
        PmTiles archive = open(source);
        Bounds world = archive.boundsOr(bounds);
        Layers layers = new Layers();
        read(archive, world, zoomNear(archive, FINE_ZOOM), Predicate.not(Layers::holdsPoints), layers);
        read(archive, world, archive.maxZoom(), Layers::holdsPoints, layers);
        return layers.addTo(new GroundParts(FORMAT, credit, world));
    }

    private static long tilesOver(Bounds box, int zoom) {
        double side = GLOBE.metresPerPixel(zoom);
        return (long) ((box.width() / side + 1) * (box.depth() / side + 1));
    }

    private static PmTiles open(ByteSource source) throws IOException {
        PmTiles archive = new PmTiles(source);
        if (!archive.isVector()) {
            throw new BadMapException("it holds pictures, not vector tiles");
        }
        return archive;
    }

    private static int zoomNear(PmTiles archive, int best) {
        return Math.min(archive.maxZoom(), Math.max(archive.minZoom(), best));
    }

    private static void read(PmTiles archive, Bounds box, int zoom, Predicate<String> wanted, Layers into)
            throws IOException {
        MapLimits.check(tilesOver(box, zoom), MapLimits.TILES, "the number of tiles");
        // A pixel of this pyramid is a whole tile, and it overlooks a hundredth of one at the edges.
        Bounds reach = box.grown(GLOBE.metresPerPixel(zoom) / 100);
        for (Pyramid.Cell cell : GLOBE.over(reach, reach, zoom)) {
            Optional<byte[]> tile = archive.tile(zoom, cell.x(), cell.y());
            if (tile.isPresent()) {
                VectorTile.read(tile.get(), GLOBE.tile(zoom, cell.x(), cell.y()), wanted, into);
            }
        }
    }
}
