package org.hotwash.terrain;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ground of one world: a finished survey, or what has been imported, of which any part may be missing.
 *
 * @param heights NaN at a point that is not known
 * @param water 1 at each point that lies in a pond or a lake
 * @param trees how many stand in the square around each point
 */
public record Terrain(About about, @Nullable Raster heights, Raster water, Raster trees, Features features) {
    /** What one source may give without the rest. */
    public enum Part {
        HEIGHTS,
        ROADS,
        RIVERS,
        LAKES,
        BUILDINGS,
        TREES,
        PLACES,
        GRID,
        SEA
    }

    /**
     * Where an imported part came from.
     *
     * @param format in words
     * @param credit plain text, or empty
     * @param bounds the terrain's edges, if the source gave them
     * @param step between the heights; 0 for any other part
     */
    public record Source(
            Part part,
            String format,
            String credit,
            @Nullable Bounds bounds,
            double step,
            List<MapWarning> warnings) {}

    /**
     * What is known of a terrain without reading all of it.
     *
     * @param id a survey's fingerprint, as a mission's {@code terrain} has it, or else {@link #importedId}
     * @param game empty if it suits either
     * @param world the name under which it was first met
     * @param seaLevel null if there is no sea, or none is known
     * @param grid null if its origin is not known
     * @param surveyedAt or when a part was last imported
     * @param name for people; empty if it has only its world's
     * @param sources none for a survey
     */
    public record About(
            String id,
            String game,
            String world,
            Bounds bounds,
            @Nullable Double seaLevel,
            @Nullable GridSystem grid,
            List<PlaceName> places,
            Instant surveyedAt,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String name,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Source> sources) {
        /** A survey's. */
        public About(
                String id,
                String game,
                String world,
                Bounds bounds,
                @Nullable Double seaLevel,
                @Nullable GridSystem grid,
                List<PlaceName> places,
                Instant surveyedAt) {
            this(id, game, world, bounds, seaLevel, grid, places, surveyedAt, "", List.of());
        }

        @JsonIgnore
        public boolean isSurvey() {
            return Fingerprint.isId(id);
        }

        public Optional<Source> sourceOf(Part part) {
            return sources.stream().filter(source -> source.part == part).findFirst();
        }

        public boolean has(Part part) {
            return isSurvey() || sourceOf(part).isPresent();
        }

        /** False if it has no more than names, a grid and a sea level. */
        public boolean canBeDrawn() {
            return isSurvey()
                    || sources.stream()
                            .anyMatch(source ->
                                    !List.of(Part.PLACES, Part.GRID, Part.SEA).contains(source.part));
        }

        /** Every source's, once. */
        public String credit() {
            return creditAfter("");
        }

        /** One that is part of another, as "Bohemia" is of "© Bohemia", is left out. */
        public String creditAfter(String first) {
            List<String> all = Stream.concat(Stream.of(first), sources.stream().map(Source::credit))
                    .distinct()
                    .toList();
            return all.stream()
                    .filter(credit -> all.stream().noneMatch(other -> !other.equals(credit) && other.contains(credit)))
                    .collect(Collectors.joining("; "));
        }
    }

    public record Features(List<Way> roads, List<Way> rivers, List<Building> buildings) {}

    /** Never a fingerprint, so that no import can take a survey's place. */
    public static String importedId(String worldSlug, String game) {
        return worldSlug + (game.isEmpty() ? "" : "-" + game) + "-ground";
    }
}
