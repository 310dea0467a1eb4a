package org.hotwash.terrain;

/** Values at the points of a square lattice, in rows from the south-west. */
public record Raster(Lattice lattice, float[] values) {
    /** Its points run from the south-west one, a step apart. */
    public record Lattice(double west, double south, double step, int columns, int rows) {
        public int size() {
            return columns * rows;
        }
    }

    public static Raster blank(Lattice lattice) {
        return new Raster(lattice, new float[lattice.size()]);
    }

    /** Beyond the lattice, the nearest edge's. */
    public float get(int column, int row) {
        return values[
                Math.max(0, Math.min(lattice.rows - 1, row)) * lattice.columns
                        + Math.max(0, Math.min(lattice.columns - 1, column))];
    }

    /** Interpolated between the four points around. */
    public double at(double east, double north) {
        double x = Math.max(-1, Math.min(lattice.columns, (east - lattice.west) / lattice.step));
        double y = Math.max(-1, Math.min(lattice.rows, (north - lattice.south) / lattice.step));
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double across = x - column;
        double below = get(column, row) * (1 - across) + get(column + 1, row) * across;
        double above = get(column, row + 1) * (1 - across) + get(column + 1, row + 1) * across;
        return below + (above - below) * (y - row);
    }
}
