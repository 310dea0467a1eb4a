package org.hotwash.debrief;

import java.util.List;
import java.util.function.Predicate;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/**
 * Works out whom a shot was meant for. Recordings say only where a bullet ended, which for a miss is often a kilometre
 * beyond, and people also fire at nothing.
 */
final class ShotTargets {
    /** How far from the line of fire a target may be: this, and a share of the range. */
    private static final double WIDTH = 15;

    private static final double SPREAD = 0.03;
    /** A round that ends this near someone was meant for them, at any range. */
    private static final double NEAR_MISS = 40;

    private static final double REACH_ON_FOOT = 600;
    private static final double REACH_MOUNTED = 1_500;

    private ShotTargets() {}

    /** Null if no enemy was near its line. Without an end, the line is the way that the shooter faced. */
    static @Nullable TrackedEntity targetOf(
            TrackedEntity shooter,
            @Nullable Position end,
            List<TrackedEntity> candidates,
            Predicate<Assignment> isEnemy) {
        double reach = shooter.mounted || shooter.isVehicle() ? REACH_MOUNTED : REACH_ON_FOOT;
        double facing = Math.toRadians(shooter.bearing);
        double east = end == null ? reach * StrictMath.sin(facing) : end.east() / 100.0 - shooter.east;
        double north = end == null ? reach * StrictMath.cos(facing) : end.north() / 100.0 - shooter.north;
        double length = Math.max(0.01, Math.sqrt(east * east + north * north));
        double flight = end == null ? reach : GroundPoint.length(length, end.up() / 100.0 - shooter.up);
        east /= length;
        north /= length;

        TrackedEntity best = null;
        double bestDoubt = Double.MAX_VALUE;
        for (TrackedEntity unit : candidates) {
            double along = (unit.east - shooter.east) * east + (unit.north - shooter.north) * north;
            if (along < 0 || along > length + NEAR_MISS) {
                continue;
            }
            // A round that lands nearby was not meant for someone high overhead.
            double range = GroundPoint.length(along, unit.up - shooter.up);
            if (range > flight + NEAR_MISS) {
                continue;
            }
            double across = Math.abs((unit.east - shooter.east) * north - (unit.north - shooter.north) * east);
            double doubt;
            if (end != null && across <= NEAR_MISS && along >= length - NEAR_MISS) {
                doubt = (across + Math.abs(along - length)) / NEAR_MISS;
            } else if (range <= reach && across <= WIDTH + SPREAD * along) {
                doubt = 1 + across / (WIDTH + SPREAD * along) + along / reach;
            } else {
                continue;
            }
            if (doubt < bestDoubt && unit.isPlaced() && isEnemy.test(unit.assignment())) {
                best = unit;
                bestDoubt = doubt;
            }
        }
        return best;
    }
}
