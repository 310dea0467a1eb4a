package org.hotwash.terrain;

import java.util.ArrayList;
import java.util.List;

/**
 * Where a map's square tiles lie. Tile 0, 0 has its top left corner at the origin at every zoom, and rows run south.
 *
 * @param metresPerPixel at zoom 0. Each zoom halves it.
 */
public record Pyramid(double west, double north, double metresPerPixel, int tileSize, int maxZoom) {
    /** A tile at some zoom. */
    public record Cell(int x, int y) {}

    public double metresPerPixel(int zoom) {
        return metresPerPixel / (1L << zoom);
    }

    public Bounds tile(int zoom, int x, int y) {
        double side = tileSize * metresPerPixel(zoom);
        return new Bounds(west + x * side, north - (y + 1.0) * side, west + (x + 1.0) * side, north - y * side);
    }

    /** The coarsest zoom that is at least this fine, or the finest that there is. */
    public int zoomFor(double wantedMetresPerPixel) {
        int zoom = 0;
        while (zoom < maxZoom && metresPerPixel(zoom) > wantedMetresPerPixel) {
            zoom++;
        }
        return zoom;
    }

    /** The tiles that hold any of what a box and the map's bounds have in common. */
    public List<Cell> over(Bounds box, Bounds bounds, int zoom) {
        double hair = metresPerPixel(zoom) / 100;
        List<Cell> cells = new ArrayList<>();
        int lastRow = row(zoom, Math.max(box.south(), bounds.south()) + hair);
        int lastColumn = column(zoom, Math.min(box.east(), bounds.east()) - hair);
        for (int y = row(zoom, Math.min(box.north(), bounds.north()) - hair); y <= lastRow; y++) {
            for (int x = column(zoom, Math.max(box.west(), bounds.west()) + hair); x <= lastColumn; x++) {
                cells.add(new Cell(x, y));
            }
        }
        return cells;
    }

    public int column(int zoom, double east) {
        return (int) Math.floor((east - west) / (tileSize * metresPerPixel(zoom)));
    }

    public int row(int zoom, double atNorth) {
        return (int) Math.floor((north - atNorth) / (tileSize * metresPerPixel(zoom)));
    }
}
