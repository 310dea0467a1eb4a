package org.hotwash.terrain;

/** A road or a river. Its points are east and north in turn. */
public record Way(double width, double[] points) {
    public int size() {
        return points.length / 2;
    }

    public double east(int index) {
        return points[2 * index];
    }

    public double north(int index) {
        return points[2 * index + 1];
    }

    public Bounds extent() {
        double west = east(0);
        double south = north(0);
        double east = west;
        double north = south;
        for (int index = 1; index < size(); index++) {
            west = Math.min(west, east(index));
            south = Math.min(south, north(index));
            east = Math.max(east, east(index));
            north = Math.max(north, north(index));
        }
        return new Bounds(west, south, east, north);
    }
}
