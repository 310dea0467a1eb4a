package org.hotwash.simulator;

import java.util.List;
import org.hotwash.mission.Position;
import org.hotwash.simulator.island.Island;
import org.hotwash.simulator.island.Landmark;
import org.hotwash.simulator.island.Mainland;
import org.hotwash.simulator.island.RoutePlanner;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Fingerprint;

/** What the battle knows of its island. Every battle is fought on the same one, so all share one map. */
final class Ground {

    static final double SIZE = 4096;

    private static final long SEED = 9;
    private static final List<Landmark> OBJECTIVES =
            List.of(Landmark.MILL, Landmark.QUARRY, Landmark.TOWN, Landmark.MAST, Landmark.FARM, Landmark.DEPOT);
    /** How often a line of sight is tried against the ground. */
    private static final double SIGHT_STEP = 10;

    static final Ground SHARED = new Ground();

    final Island island = new Island(SEED, SIZE);
    final String terrain = Fingerprint.of(Battle.GAME, island).id();
    final Mainland mainland = island.mainland();
    final RoutePlanner roads = new RoutePlanner(island);

    private Ground() {}

    NamedSpot baseOf(Army army) {
        return placeOf(army == Army.US ? Landmark.CAMP : Landmark.AIRFIELD);
    }

    /** They are at least about 700 m apart, or they would be drawn into each other's fights. */
    List<NamedSpot> objectives() {
        return OBJECTIVES.stream().map(this::placeOf).toList();
    }

    /** Over the sea, that of its surface. */
    double heightAt(Point point) {
        return Math.max(0, island.heightAt(point.east(), point.north()));
    }

    /** In whole degrees, and positive uphill. */
    int slope(Point from, Point to) {
        double rise = heightAt(withinMap(to)) - heightAt(withinMap(from));
        return (int) Math.round(StrictMath.toDegrees(StrictMath.atan2(rise, from.distanceTo(to))));
    }

    /** The nearest point at which someone can stand. */
    Point nearestLand(Point point) {
        return mainland.ashore(point);
    }

    Point withinMap(Point point) {
        return new Point(Math.max(0, Math.min(SIZE, point.east())), Math.max(0, Math.min(SIZE, point.north())));
    }

    Position positionOf(Point point, double aboveGround) {
        Point inside = withinMap(point);
        return Position.ofMetres(inside.east(), inside.north(), heightAt(inside) + aboveGround);
    }

    /** Whether no ground lies between two points that are both so far above it. */
    boolean isInSight(Point from, Point to, double aboveGround) {
        double start = heightAt(from) + aboveGround;
        double rise = heightAt(to) + aboveGround - start;
        int steps = (int) Math.ceil(from.distanceTo(to) / SIGHT_STEP);
        for (int step = 1; step < steps; step++) {
            double share = (double) step / steps;
            if (heightAt(from.partWayTo(to, share)) > start + rise * share) {
                return false;
            }
        }
        return true;
    }

    private NamedSpot placeOf(Landmark landmark) {
        return new NamedSpot(landmark.title(), island.centreOf(landmark));
    }
}
