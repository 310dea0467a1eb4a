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
        Bounds wanted = box == null ? archive.bounds() : box;
        boolean isSmall = GLOBE.over(wanted, archive.bounds(), FINE_ZOOM).size() <= MOST_FINE_TILES;
        int zoom = zoomNear(archive, isSmall ? FINE_ZOOM : FINE_ZOOM - 1);
        Layers layers = new Layers();
        read(archive, wanted, zoom, layer -> zoom == archive.maxZoom() || !layer.equals("tree"), layers);
        return layers.addTo(new GroundParts(FORMAT, credit, archive.bounds()));
    }

    /** For a file at hand. It takes the names and the trees from the deepest zoom. */
    public static GroundParts readAll(ByteSource source, String credit) throws IOException {
        PmTiles archive = open(source);
        Layers layers = new Layers();
        read(archive, archive.bounds(), zoomNear(archive, FINE_ZOOM), Predicate.not(Layers::holdsPoints), layers);
        read(archive, archive.bounds().grown(1), archive.maxZoom(), Layers::holdsPoints, layers);
        return layers.addTo(new GroundParts(FORMAT, credit, archive.bounds()));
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
        Bounds world = archive.bounds();
        double side = GLOBE.metresPerPixel(zoom);
        MapLimits.check(
                (long) ((world.width() / side + 1) * (world.depth() / side + 1)),
                MapLimits.TILES,
                "the number of tiles");
        for (Pyramid.Cell cell : GLOBE.over(box, world.grown(1), zoom)) {
            Optional<byte[]> tile = archive.tile(zoom, cell.x(), cell.y());
            if (tile.isPresent()) {
                VectorTile.read(tile.get(), GLOBE.tile(zoom, cell.x(), cell.y()), wanted, into);
            }
        }
    }
}
