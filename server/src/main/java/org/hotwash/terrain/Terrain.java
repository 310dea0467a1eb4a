package org.hotwash.terrain;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished survey.
 *
 * @param water 1 at each point of the heights' lattice that lies in a pond or a lake
 * @param trees how many stand in the square around each point
 */
public record Terrain(About about, Raster heights, Raster water, Raster trees, Features features) {
    /**
     * What is known of a terrain without reading all of it.
     *
     * @param id its fingerprint, as a mission's {@code terrain} has it
     * @param world the name under which it was first met
     * @param seaLevel null if there is no sea
     */
    public record About(
            String id,
            String game,
            String world,
            Bounds bounds,
            @Nullable Double seaLevel,
            GridSystem grid,
            List<PlaceName> places,
            Instant surveyedAt) {}

    public record Features(List<Way> roads, List<Way> rivers, List<Building> buildings) {}
}
