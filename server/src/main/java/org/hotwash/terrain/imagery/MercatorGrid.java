package org.hotwash.terrain.imagery;

import static org.hotwash.terrain.PmTiles.GLOBE_METRES;

import java.io.IOException;
import java.util.Optional;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.PmTiles;
import org.hotwash.terrain.TileKey;

/**
 * The corner of the globe's tiles in which a terrain lies.
 *
 * @param root our zoom 0: the deepest at which one tile is as large as the terrain
 */
public record MercatorGrid(Bounds bounds, int root, int left, int top) {
    static MercatorGrid over(Bounds bounds) {
        int root = Math.getExponent(GLOBE_METRES / Math.max(1, Math.max(bounds.width(), bounds.depth())));
        double side = Math.scalb(GLOBE_METRES, -root);
        return new MercatorGrid(bounds, root, (int) Math.floor((GLOBE_METRES / 2 + bounds.west()) / side), (int)
                Math.floor((GLOBE_METRES / 2 - bounds.north()) / side));
    }

    /** The world's bounds count only if the archive has none. */
    public static MercatorGrid of(PmTiles archive, Bounds world) throws BadMapException {
        archive.requirePictures();
        return over(archive.isBounded() ? archive.bounds() : world);
    }

    Placement placement() throws BadMapException {
        double side = Math.scalb(GLOBE_METRES, -root);
        Placement placement =
                new Placement(bounds, left * side - GLOBE_METRES / 2, GLOBE_METRES / 2 - top * side, side);
        placement.check();
        return placement;
    }

    public TileGrid tiles(PmTiles archive) throws BadMapException {
        return TileGrid.of(placement(), Math.max(0, archive.minZoom() - root), archive.maxZoom() - root);
    }

    TileKey ours(TileKey globes) {
        int zoom = globes.zoom() - root;
        return new TileKey(zoom, globes.x() - (left << zoom), globes.y() - (top << zoom));
    }

    public Optional<byte[]> read(PmTiles archive, TileKey ours) throws IOException {
        return archive.tile(ours.zoom() + root, ours.x() + (left << ours.zoom()), ours.y() + (top << ours.zoom()));
    }
}
