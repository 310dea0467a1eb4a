package org.hotwash.terrain.topo;

import org.hotwash.terrain.Bounds;

/**
 * A square of ground as an image.
 *
 * @param scale image pixels to one of a screen's, by which lines and figures grow
 */
record TileCanvas(double west, double north, double metresPerPixel, int side, int scale) {
    /** What decides how much detail is shown, so that a doubled tile has the same as a plain one. */
    double metresPerDot() {
        return metresPerPixel * scale;
    }

    Bounds box() {
        return new Bounds(west, north - side * metresPerPixel, west + side * metresPerPixel, north);
    }

    double x(double east) {
        return (east - west) / metresPerPixel;
    }

    double y(double atNorth) {
        return (north - atNorth) / metresPerPixel;
    }
}
