package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.PlaceName;

/** Names the sites, the summits, the bays and the lake. */
final class IslandPlaces {
    private final Relief relief;
    private final List<PlaceName> places = new ArrayList<>();

    IslandPlaces(Relief relief) {
        this.relief = relief;
    }

    List<PlaceName> name(List<Site> sites, Lake lake, NameGenerator names) {
        sites.stream()
                .filter(site -> !site.name().isEmpty())
                .forEach(site -> add(site.name(), site.kind().label, site.centre()));
        add(names.like("Lake *"), "water", lake.centre);
        nameBest("hill", this::summitHeight, () -> names.like("* Hill", "Mont *", "* Ridge", "* Down"));
        nameBest("water", this::shelter, () -> names.like("* Bay", "* Cove"));
        return List.copyOf(places);
    }

    /** Names those that score above 0, best first, where there is room for a name. */
    private void nameBest(String kind, IntToDoubleFunction score, Supplier<String> name) {
        CostQueue best = new CostQueue();
        for (int cell = 0; cell < relief.cells.count(); cell++) {
            double points = score.applyAsDouble(cell);
            if (points > 0) {
                best.add(cell, 1 / points);
            }
        }
        while (!best.isEmpty()) {
            Point point = relief.cells.pointOf(best.takeCheapest());
            if (places.stream()
                    .allMatch(place -> point.distanceTo(new Point(place.east(), place.north()))
                            > (place.kind().equals(kind) ? 700 : 300) * relief.scale)) {
                add(name.get(), kind, point);
            }
        }
    }

    private double summitHeight(int cell) {
        float[] heights = relief.heights.values();
        float height = heights[cell];
        if (height < 35 * relief.scale || height < heights[cell - 1] || height < heights[cell + 1]) {
            return 0;
        }
        Point point = relief.cells.pointOf(cell);
        return relief.heightAround(point, 20) < height
                        && relief.heightAround(point, 160 * relief.scale) < height - 2 * relief.scale
                ? height
                : 0;
    }

    /** Positive for open water that has land on most sides. */
    private double shelter(int cell) {
        float height = relief.heights.values()[cell];
        if (height > -1.5 || height < -9 || cell % 3 != 0) {
            return 0;
        }
        Point water = relief.cells.pointOf(cell);
        int shores = 0;
        for (Point point : Polylines.ring(water, 280 * relief.scale)) {
            shores += relief.heightAt(point) > 0 ? 1 : 0;
        }
        return shores < 5 || relief.heightAround(water, 60 * relief.scale) > 0 ? 0 : shores - height / 4;
    }

    private void add(String name, String kind, Point point) {
        places.add(new PlaceName(name, kind, point.east(), point.north()));
    }
}
