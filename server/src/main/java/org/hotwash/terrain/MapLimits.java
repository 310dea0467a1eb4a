package org.hotwash.terrain;

/** What a source may hold. */
public final class MapLimits {
    public static final int TILES = 500_000;
    public static final int TILE_BYTES = 8 << 20;
    public static final int TILE_SIDE = 2_048;
    public static final int ZOOM = 24;
    public static final int JSON_BYTES = 4 << 20;
    public static final int PLACES = 5_000;
    public static final double METRES = 1_000_000;
    public static final int IMAGE_SIDE = 65_536;
    /** Java's image readers count pixels in an int. */
    public static final long IMAGE_PIXELS = 46_340L * 46_340;

    public static final int ZIP_DIRECTORY_BYTES = 24 << 20;

    private MapLimits() {}

    /** Pictures are compressed already, so an honest archive of them hardly expands. */
    public static long expandedBytes(long archiveBytes) {
        return (256L << 20) + 10 * archiveBytes;
    }

    public static void check(long value, long limit, String what) throws BadMapException {
        if (value > limit) {
            throw new BadMapException(what + " is past the limit of " + NumberText.of((double) limit));
        }
    }
}
