package org.hotwash.terrain;

/** A tile's place in a pyramid. */
public record TileKey(int zoom, int x, int y) implements Comparable<TileKey> {
    private static final int BITS = 28;

    /** Whether it can be stored. A source's own numbers may be negative. */
    public boolean isValid() {
        return zoom >= 0 && zoom <= MapLimits.ZOOM && (x | y) >>> BITS == 0;
    }

    /** In the order of zoom, column and row. */
    public long packed() {
        return ((long) zoom << (2 * BITS)) + ((long) x << BITS) + y;
    }

    public static TileKey unpacked(long packed) {
        int mask = (1 << BITS) - 1;
        return new TileKey((int) (packed >> (2 * BITS)), (int) (packed >> BITS) & mask, (int) packed & mask);
    }

    public String path() {
        return zoom + "/" + x + "/" + y;
    }

    public TileKey ancestor(int levels) {
        return new TileKey(zoom - levels, x >> levels, y >> levels);
    }

    @Override
    public int compareTo(TileKey other) {
        return Long.compare(packed(), other.packed());
    }
}
