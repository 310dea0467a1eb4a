package org.hotwash.terrain.imagery;

/** What a source may hold. */
final class MapLimits {
    static final int TILES = 500_000;
    static final int TILE_BYTES = 8 << 20;
    static final int TILE_SIDE = 2_048;
    static final int ZOOM = 24;
    static final int JSON_BYTES = 4 << 20;
    static final int PLACES = 5_000;
    static final double METRES = 1_000_000;
    static final int IMAGE_SIDE = 65_536;
    /** Java's image readers count pixels in an int. */
    static final long IMAGE_PIXELS = 46_340L * 46_340;

    static final int ZIP_DIRECTORY_BYTES = 24 << 20;

    private MapLimits() {}

    /** Pictures are compressed already, so an honest archive of them hardly expands. */
    static long expandedBytes(long archiveBytes) {
        return (256L << 20) + 10 * archiveBytes;
    }

    static void check(long value, long limit, String what) throws BadMapException {
        if (value > limit) {
            throw new BadMapException(what + " is past the limit of " + NumberText.of((double) limit));
        }
    }
}
