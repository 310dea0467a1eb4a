package org.hotwash.debrief;

import java.util.HashMap;
import java.util.Map;
import org.hotwash.mission.Profile;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.mission.verdict.Vocabulary;
import org.jspecify.annotations.Nullable;

/** Tells how each unit is travelling, row by row, and adds the row to its trail. */
final class TravelModes {
    /** Anything faster is a teleport, in metres a second. */
    private static final double FASTEST_ON_FOOT = 15;

    private static final double FASTEST_MOUNTED = 700;

    /** Higher above the ground than a roof or a rope, in metres. */
    private static final double ALOFT = 50;

    /** Metres a second downwards: faster than on any slope, and slower than under a canopy. */
    private static final double FREEFALL = 15;

    private static final double DESCENT = 2;

    private final Verdicts.Heights heights;
    private final Map<TrackedEntity, Trail.Mode> ofVehicles = new HashMap<>();

    TravelModes(Verdicts.Heights heights) {
        this.heights = heights;
    }

    static boolean isTeleport(double metres, double seconds, boolean mounted) {
        // Rows reach a server unevenly, so a short frame is given a whole second.
        return metres > (mounted ? FASTEST_MOUNTED : FASTEST_ON_FOOT) * Math.max(1, seconds);
    }

    void follow(TrackedEntity unit, long tick, double seconds) {
        Trail trail = unit.trail;
        Trail.Mode before = unit.trailTick == tick - 1 ? trail.mode() : null;
        double elapsed = seconds - trail.end();
        double metres = before == null ? 0 : trail.metresTo(unit.east, unit.north);
        Trail.Mode mode =
                modeOf(unit, before, (unit.trailUp - unit.up) / Math.max(1, elapsed), metres / Math.max(1, elapsed));
        boolean joined = before != null
                && !isTeleport(metres, elapsed, before != Trail.Mode.FOOT || mode != Trail.Mode.FOOT)
                // Nothing on wheels is as fast as a slow aircraft.
                && (before.flies() || mode.flies() || metres <= 4 * FASTEST_ON_FOOT * Math.max(1, elapsed));
        trail.add(
                seconds,
                unit.assignment(),
                mode,
                mode == Trail.Mode.FOOT || mode == Trail.Mode.PARACHUTE ? null : unit.vehicle,
                joined);
        unit.trailTick = tick;
        unit.trailUp = unit.up;
    }

    private Trail.Mode modeOf(TrackedEntity unit, Trail.@Nullable Mode before, double descent, double speed) {
        if (unit.vehicle != null) {
            Trail.Mode mode = ofVehicles.computeIfAbsent(unit.vehicle, vehicle -> modeOf(vehicle.declared()));
            // The game may leave someone who has landed in their harness.
            boolean landed =
                    mode == Trail.Mode.PARACHUTE && heights != Verdicts.Heights.NONE && descent == 0 && speed == 0;
            return landed ? Trail.Mode.FOOT : mode;
        }
        // Over the sea, Arma's height is above the bed, so someone who stands on a deck seems to be aloft.
        boolean aloft = unit.falling || (heights == Verdicts.Heights.GROUND && unit.up > ALOFT);
        boolean inTheAir = before != null
                && (before == Trail.Mode.PARACHUTE
                        ? unit.falling || descent > DESCENT
                        : before.flies()
                                ? unit.falling
                                        || (aloft && speed > FASTEST_ON_FOOT)
                                        || (descent > FREEFALL && (aloft || heights == Verdicts.Heights.SEA))
                                : aloft && descent > FREEFALL);
        if (inTheAir && (!unit.mounted || before == Trail.Mode.PARACHUTE)) {
            return Trail.Mode.PARACHUTE;
        }
        return unit.mounted ? Trail.Mode.VEHICLE : Trail.Mode.FOOT;
    }

    private static Trail.Mode modeOf(Profile vehicle) {
        if (Vocabulary.isParachute(vehicle)) {
            return Trail.Mode.PARACHUTE;
        }
        return switch (vehicle.role()) {
            case "heli" -> Trail.Mode.HELICOPTER;
            case "plane" -> Trail.Mode.PLANE;
            case "sea" -> Trail.Mode.BOAT;
            default -> vehicle.role().startsWith("static") ? Trail.Mode.FOOT : Trail.Mode.VEHICLE;
        };
    }
}
