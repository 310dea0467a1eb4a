package org.hotwash.terrain;

/** Values at the points of a square lattice, in rows from the south-west. */
public record Raster(Lattice lattice, float[] values) {
    /** 0 everywhere. */
    public static final Raster NOTHING = blank(new Lattice(0, 0, 1, 1, 1));

    /** Its points run from the south-west one, a step apart. */
    public record Lattice(double west, double south, double step, int columns, int rows) {
        public int size() {
            return columns * rows;
        }

        public double east(int column) {
            return west + column * step;
        }

        public double north(int row) {
            return south + row * step;
        }

        /** From its first point to its last. */
        public Bounds extent() {
            return new Bounds(west, south, east(columns - 1), north(rows - 1));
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

    /** As {@link #at}, but NaN more than a step beyond the lattice, as it is beside a point that is not known. */
    public double measuredAt(double east, double north) {
        return lattice.extent().grown(lattice.step).touches(new Bounds(east, north, east, north))
                ? at(east, north)
                : Double.NaN;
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
