package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Point;

/** Chooses where people live: on level ground, clear of the water and of each other. */
final class SitePlanner {
    private static final double TOWNS_PER_KM2 = 0.08;
    private static final double VILLAGES_PER_KM2 = 0.26;
    private static final double FARMS_PER_KM2 = 1.1;
    private static final int CANDIDATES = 40;
    private static final double UNFIT = 50;

    private final Relief relief;
    private final BitSet mainland;
    private final Dice dice;
    private final List<Site> sites = new ArrayList<>();

    private SitePlanner(Relief relief, BitSet mainland, Dice dice) {
        this.relief = relief;
        this.mainland = mainland;
        this.dice = dice;
    }

    /** The landmarks come first, in their order. The airfield is beside the runway. */
    static List<Site> choose(Relief relief, BitSet mainland, Runway runway, NameGenerator names, Dice dice) {
        SitePlanner chosen = new SitePlanner(relief, mainland, dice);
        for (Landmark landmark : Landmark.values()) {
            chosen.place(
                    landmark, landmark == Landmark.AIRFIELD ? runway.apron() : landmark.preferredSpot(relief.size));
        }
        chosen.scatter(Site.Kind.TOWN, TOWNS_PER_KM2, 1500, names::village);
        chosen.scatter(Site.Kind.VILLAGE, VILLAGES_PER_KM2, 380, names::village);
        chosen.scatter(Site.Kind.FARM, FARMS_PER_KM2, 170 * Math.min(1, relief.scale), () -> "");
        return List.copyOf(chosen.sites);
    }

    private void place(Landmark landmark, Point preferred) {
        double radius = landmark.kind.radiusAt(relief.scale);
        double pull = (landmark == Landmark.AIRFIELD ? 40 : 2.2) / relief.size;
        double climb = landmark == Landmark.MAST ? -1 : landmark == Landmark.CAMP ? 0.5 : 0;
        CostQueue nearest = new CostQueue();
        relief.cells.around(preferred, 200 + relief.size / 10, cell -> {
            if (mainland.get(cell)) {
                nearest.add(cell, relief.cells.pointOf(cell).distanceTo(preferred));
            }
        });
        Point best = preferred;
        double least = Double.POSITIVE_INFINITY;
        for (int tried = 0; !nearest.isEmpty() && (tried < 700 * relief.scale || least > UNFIT); tried++) {
            Point point = relief.cells.pointOf(nearest.takeCheapest());
            double cost = pull * point.distanceTo(preferred)
                    + climb * relief.heightAt(point) / (200 * relief.scale)
                    + costOf(point, radius, 0);
            if (cost < least) {
                least = cost;
                best = point;
            }
        }
        sites.add(new Site(landmark.title(), landmark.kind, best, radius));
    }

    private void scatter(Site.Kind kind, double perKm2, double gap, Supplier<String> names) {
        int[] cells = mainland.stream().toArray();
        for (long left = Math.round(perKm2 * relief.size * relief.size / 1e6); left > 0; left--) {
            double radius = kind.radiusAt(relief.scale) * dice.between(0.75, 1.15);
            Point best = Point.ZERO;
            double least = UNFIT;
            for (int i = 0; i < CANDIDATES; i++) {
                Point point = relief.cells.pointOf(cells[dice.below(cells.length)]);
                double cost = costOf(point, radius, gap);
                if (cost < least) {
                    least = cost;
                    best = point;
                }
            }
            if (least < UNFIT) {
                sites.add(new Site(names.get(), kind, best, radius));
            }
        }
    }

    /** Over {@code UNFIT} if it is crowded or wet. */
    private double costOf(Point point, double radius, double gap) {
        for (Site site : sites) {
            if (site.centre().distanceTo(point) < site.radius() + radius + gap) {
                return 10 * UNFIT;
            }
        }
        double cost = relief.roughness(point, 0.7 * radius);
        for (Point around : Polylines.ring(point, Math.min(90 * relief.scale, 1.2 * radius))) {
            cost += mainland.get(relief.cells.nearest(around)) ? 0 : 2 * UNFIT;
        }
        return cost;
    }
}
