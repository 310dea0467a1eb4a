package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One unit's way from one halt to the next, in one mode.
 *
 * @param vehicle for a parachutist, the aircraft
 * @param dismounted whether it went on foot afterwards
 * @param death its death, if that ended the leg
 * @param flight the leg in the aircraft, before a jump
 */
record Leg(
        Assignment who,
        Trail.Mode mode,
        @Nullable TrackedEntity vehicle,
        List<Trail.Fix> fixes,
        boolean dismounted,
        @Nullable Casualty death,
        @Nullable Leg flight) {
    double start() {
        return fixes.get(0).seconds();
    }

    double end() {
        return fixes.get(fixes.size() - 1).seconds();
    }

    GroundPoint from() {
        return fixes.get(0).spot();
    }

    GroundPoint to() {
        return fixes.get(fixes.size() - 1).spot();
    }

    GroundPoint at(double seconds) {
        return Trail.at(fixes, seconds);
    }

    /** As the crow flies. */
    double metres() {
        return from().distanceTo(to());
    }

    /** The furthest that it got from its start. */
    double reach() {
        return points().stream().mapToDouble(from()::distanceTo).max().orElseThrow();
    }

    List<GroundPoint> points() {
        return fixes.stream().map(Trail.Fix::spot).toList();
    }

    /** What lies between two times, which must overlap its own. */
    Leg between(double first, double last) {
        List<Trail.Fix> kept = new ArrayList<>();
        kept.add(fixAt(Math.max(first, start())));
        fixes.stream()
                .filter(fix -> fix.seconds() > first && fix.seconds() < last)
                .forEach(kept::add);
        kept.add(fixAt(Math.min(last, end())));
        boolean ends = last >= end();
        return new Leg(who, mode, vehicle, kept, dismounted && ends, ends ? death : null, flight);
    }

    private Trail.Fix fixAt(double seconds) {
        GroundPoint spot = at(seconds);
        return new Trail.Fix((float) seconds, spot.east(), spot.north());
    }
}
