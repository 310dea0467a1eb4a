package org.hotwash.debrief;

import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.hotwash.messages.Message;
import org.hotwash.mission.MissionInfo;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.atlas.Atlas;
import org.jspecify.annotations.Nullable;

/**
 * Names places by the nearest landmark, and frames them.
 *
 * @param grid null where the game's own is not known
 * @param ground null where there are no heights
 */
public record Gazetteer(
        List<Landmark> landmarks,
        @Nullable GridSystem grid,
        @Nullable MappedGround ground) {
    public static final Gazetteer EMPTY = new Gazetteer(List.of(), null, null);

    /** Beyond this, the game's grid says more than a landmark. */
    private static final double FURTHEST = 5_000;

    private static final double SMALLEST_VIEW = 300;

    /**
     * Something that places are named after.
     *
     * @param radius whatever lies within it is at the landmark
     * @param favour how many metres nearer than it is it counts, since people know some names better than others
     */
    public record Landmark(Message name, GroundPoint at, double radius, double favour) {
        static Landmark of(PlaceName place) {
            double radius = switch (place.kind()) {
                case "city" -> 600;
                case "town" -> 400;
                default -> 250;
            };
            return new Landmark(
                    Phrases.text(place.name()), GroundPoint.of(place.east(), place.north()), radius, radius);
        }
    }

    /** With the names that a leader has given, which count for more than the map's. */
    public static Gazetteer of(Atlas atlas, MissionInfo mission, List<PlaceName> named) {
        Gazetteer names =
                of(atlas.placesOf(mission), named, atlas.gridOf(mission).orElse(null));
        return names.on(atlas.heightsOf(mission)
                .map(about -> new MappedGround(atlas, about))
                .orElse(null));
    }

    static Gazetteer of(List<PlaceName> mapped, List<PlaceName> named, @Nullable GridSystem grid) {
        Stream<Landmark> given = named.stream()
                .map(place -> new Landmark(
                        Phrases.text(place.name()), GroundPoint.of(place.east(), place.north()), 150, 700));
        Stream<Landmark> printed =
                mapped.stream().filter(place -> !place.name().isBlank()).map(place -> Landmark.of(place));
        return new Gazetteer(Stream.concat(given, printed).toList(), grid, null);
    }

    Gazetteer with(List<Landmark> more) {
        return new Gazetteer(Stream.concat(landmarks.stream(), more.stream()).toList(), grid, ground);
    }

    Gazetteer on(@Nullable MappedGround mapped) {
        return new Gazetteer(landmarks, grid, mapped);
    }

    Place placeOf(GroundPoint spot) {
        String reference = grid == null ? null : grid.reference(spot.east(), spot.north());
        Landmark nearest = landmarks.stream()
                .min(Comparator.comparingDouble(landmark -> landmark.at.distanceTo(spot) - landmark.favour))
                .orElse(null);
        Message name;
        if (nearest == null || (reference != null && nearest.at.distanceTo(spot) > FURTHEST)) {
            name = reference == null
                    ? Message.of("story.place.metres", "east", spot.east()).with("north", spot.north())
                    : Message.of("story.place.grid", "reference", reference);
        } else if (nearest.at.distanceTo(spot) <= nearest.radius) {
            name = nearest.name;
        } else {
            name = Message.of("story.place.beside", "landmark", nearest.name)
                    .with("length", Phrases.length(Math.round(nearest.at.distanceTo(spot) / 100) * 100.0))
                    .with("way", Phrases.way(nearest.at, spot));
            return new Place(name, name, reference, spot.east(), spot.north());
        }
        return new Place(name, Message.of("story.place.at", "name", name), reference, spot.east(), spot.north());
    }

    /** What a camera should show of these, with a margin. There must be at least one. */
    static Bounds boxOf(List<GroundPoint> spots) {
        IntSummaryStatistics east = spots.stream().mapToInt(GroundPoint::east).summaryStatistics();
        IntSummaryStatistics north = spots.stream().mapToInt(GroundPoint::north).summaryStatistics();
        double extent = Math.max(east.getMax() - east.getMin(), north.getMax() - north.getMin());
        double margin = Math.ceil(Math.max(extent / 8, (SMALLEST_VIEW - extent) / 2));
        return new Bounds(east.getMin(), north.getMin(), east.getMax(), north.getMax()).grown(margin);
    }
}
