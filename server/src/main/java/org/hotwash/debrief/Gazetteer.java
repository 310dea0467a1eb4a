package org.hotwash.debrief;

import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.hotwash.mission.MissionInfo;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.atlas.Atlas;

/** Names the places of one terrain, and frames them. */
public record Gazetteer(List<PlaceName> places, GridSystem grid) {
    /** Beyond this, a grid reference says more than a name. */
    private static final double FURTHEST = 2_000;

    private static final double SMALLEST_VIEW = 300;

    public static Gazetteer of(Atlas atlas, MissionInfo mission) {
        return new Gazetteer(atlas.placesOf(mission), atlas.gridOf(mission).orElse(GridSystem.USUAL));
    }

    Place placeOf(GroundPoint spot) {
        String reference = grid.reference(spot.east(), spot.north());
        PlaceName nearest = places.stream()
                .filter(place -> !place.name().isBlank() && distance(place, spot) <= FURTHEST)
                .min(Comparator.comparingDouble(place -> distance(place, spot) - radiusOf(place)))
                .orElse(null);
        if (nearest == null) {
            return new Place("grid " + reference, "at grid " + reference, reference, spot.east(), spot.north());
        }
        double distance = distance(nearest, spot);
        if (distance <= radiusOf(nearest)) {
            return new Place(nearest.name(), "at " + nearest.name(), reference, spot.east(), spot.north());
        }
        String way = Phrases.way(GroundPoint.of(nearest.east(), nearest.north()), spot);
        String name = Phrases.length((int) Math.round(distance / 100) * 100) + " " + way + " of " + nearest.name();
        return new Place(name, name, reference, spot.east(), spot.north());
    }

    /** What a camera should show of these, with a margin. There must be at least one. */
    static Bounds boxOf(List<GroundPoint> spots) {
        IntSummaryStatistics east = spots.stream().mapToInt(GroundPoint::east).summaryStatistics();
        IntSummaryStatistics north = spots.stream().mapToInt(GroundPoint::north).summaryStatistics();
        double extent = Math.max(east.getMax() - east.getMin(), north.getMax() - north.getMin());
        double margin = Math.ceil(Math.max(extent / 8, (SMALLEST_VIEW - extent) / 2));
        return new Bounds(east.getMin(), north.getMin(), east.getMax(), north.getMax()).grown(margin);
    }

    private static double distance(PlaceName place, GroundPoint spot) {
        return GroundPoint.of(place.east(), place.north()).distanceTo(spot);
    }

    private static double radiusOf(PlaceName place) {
        return switch (place.kind()) {
            case "city" -> 600;
            case "town" -> 400;
            default -> 250;
        };
    }
}
