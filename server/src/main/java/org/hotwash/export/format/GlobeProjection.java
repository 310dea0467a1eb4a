package org.hotwash.export.format;

import java.math.BigDecimal;

/**
 * Lays a game's flat terrain on the globe, for formats that know only longitude and latitude.
 *
 * <p>The terrain's origin goes to 0°, 0°, which is open sea, so no real land shows through. The projection is Web
 * Mercator, so a GIS that is set to EPSG:3857 shows the game's own metres again.
 */
public final class GlobeProjection {
    private static final double RADIUS_METRES = 6_378_137;

    /** About a centimetre. */
    private static final int DECIMALS = 7;

    private GlobeProjection() {}

    public static BigDecimal longitude(double eastMetres) {
        return degrees(eastMetres / RADIUS_METRES);
    }

    public static BigDecimal latitude(double northMetres) {
        return degrees(Math.atan(Math.sinh(northMetres / RADIUS_METRES)));
    }

    private static BigDecimal degrees(double radians) {
        return BigDecimal.valueOf(Math.round(Math.toDegrees(radians) * 1e7), DECIMALS);
    }
}
