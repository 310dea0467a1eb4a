package org.hotwash.terrain;

/**
 * Where a map's square tiles lie. Tile 0, 0 has its top left corner at the origin at every zoom, and rows run south.
 *
 * @param metresPerPixel at zoom 0. Each zoom halves it.
 */
public record Pyramid(double west, double north, double metresPerPixel, int tileSize, int maxZoom) {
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

    public int column(int zoom, double east) {
        return (int) Math.floor((east - west) / (tileSize * metresPerPixel(zoom)));
    }

    public int row(int zoom, double atNorth) {
        return (int) Math.floor((north - atNorth) / (tileSize * metresPerPixel(zoom)));
    }
}
