package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.TileKey;

/**
 * Where the tiles of a source lie, before any of them is read.
 *
 * @param stretch the source's rows for each of ours, which is 1 unless its pixels are not square
 */
public record TileGrid(Bounds bounds, Pyramid pyramid, int minZoom, double stretch) {
    private static final int USUAL_SIDE = 256;

    /** Across the terrain, at the coarsest zoom. */
    private static final int MOST_TILES = 64;

    public static Bounds checked(Bounds bounds) throws BadMapException {
        new Placement(bounds, 0, 0, 1).check();
        return bounds;
    }

    /** From figures that are not trusted. */
    public static TileGrid of(Bounds bounds, Pyramid pyramid, int minZoom, double stretch) throws BadMapException {
        boolean isSquare = Math.scalb(Math.abs(stretch - 1) * pyramid.tileSize(), pyramid.maxZoom()) < 0.5;
        TileGrid grid = new TileGrid(bounds, pyramid, minZoom, isSquare ? 1 : stretch);
        grid.placement().check();
        double side = pyramid.tileSize() * pyramid.metresPerPixel(minZoom);
        boolean sane = minZoom >= 0
                && minZoom <= pyramid.maxZoom()
                && pyramid.maxZoom() <= MapLimits.ZOOM
                && pyramid.tileSize() >= 1
                && pyramid.tileSize() <= MapLimits.TILE_SIDE
                && Math.abs(stretch - 1) < 0.5
                && side * MOST_TILES >= Math.max(bounds.width(), bounds.depth());
        if (!sane) {
            throw new BadMapException("its zooms, its tiles' size and its scale do not fit together");
        }
        return grid;
    }

    static TileGrid of(Placement at, int minZoom, int maxZoom) throws BadMapException {
        return of(
                at.bounds(),
                new Pyramid(at.west(), at.north(), at.tileMetres() / USUAL_SIDE, USUAL_SIDE, maxZoom),
                minZoom,
                1);
    }

    /** From an OCAP {@code map.json} whose keys are in lower case. */
    public static TileGrid ofOcap(JsonNode figures) throws BadMapException {
        OcapTiles tiles = new OcapTiles(figures, MapOverrides.NONE);
        return of(tiles.placement(), figures.path("minzoom").asInt(), tiles.maxZoom());
    }

    Placement placement() {
        return new Placement(bounds, pyramid.west(), pyramid.north(), pyramid.tileSize() * pyramid.metresPerPixel());
    }

    /** The source's tiles that one of ours is made from, from the north. */
    List<TileKey> partsOf(TileKey ours) {
        double south = Math.min(
                ours.y() + 1,
                (pyramid.north() - bounds.south())
                        / pyramid.tile(ours.zoom(), 0, 0).depth());
        int first = (int) (ours.y() * stretch);
        return IntStream.range(first, Math.max(first + 1, (int) Math.ceil(south * stretch)))
                .mapToObj(y -> new TileKey(ours.zoom(), ours.x(), y))
                .toList();
    }
}
