package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where a unit went while it lived, and how. It keeps only the rows that a straight line between their neighbours would
 * miss (the "swinging door"), so standing still or going straight costs nothing.
 */
final class Trail {
    /** How a unit travels. One at a static gun is on foot, and one in freefall is a parachutist. */
    enum Mode {
        FOOT,
        VEHICLE,
        BOAT,
        HELICOPTER,
        PLANE,
        PARACHUTE;

        boolean flies() {
            return this == HELICOPTER || this == PLANE || this == PARACHUTE;
        }
    }

    /** A row that was kept. */
    record Fix(float seconds, float east, float north) {
        GroundPoint spot() {
            return GroundPoint.of(east, north);
        }
    }

    /**
     * A time under one assignment, in one mode and one vehicle.
     *
     * @param joined false after a teleport, a death or an absence
     * @param fixes never empty
     */
    record Stretch(Assignment who, Mode mode, @Nullable TrackedEntity vehicle, boolean joined, List<Fix> fixes) {
        double start() {
            return fixes.get(0).seconds;
        }

        double end() {
            return fixes.get(fixes.size() - 1).seconds;
        }

        /** Outside its time, its nearer end. */
        GroundPoint at(double seconds) {
            return Trail.at(fixes, seconds);
        }
    }

    /** How far a row that is dropped may lie from the line, on each axis, in metres. */
    private static final double ON_FOOT = 5;

    private static final double MOUNTED = 15;

    private final List<Stretch> stretches = new ArrayList<>(0);

    /** The speeds at which a line from the last fix but one passes every row since: least and most, east and north. */
    private double leastEast;

    private double mostEast;
    private double leastNorth;
    private double mostNorth;

    /** In order of time. */
    List<Stretch> stretches() {
        return stretches;
    }

    /** Null before its first row, after its last and while it was dead or away. */
    @Nullable
    Stretch stretchAt(double seconds) {
        if (stretches.isEmpty() || seconds < (float) stretches.get(0).start()) {
            return null;
        }
        int index = lastAt(stretches, Stretch::start, seconds);
        Stretch stretch = stretches.get(index);
        boolean goesOn = index + 1 < stretches.size() && stretches.get(index + 1).joined;
        return (float) seconds <= stretch.end() || goesOn ? stretch : null;
    }

    @Nullable
    GroundPoint at(double seconds) {
        Stretch stretch = stretchAt(seconds);
        return stretch == null ? null : stretch.at(seconds);
    }

    @Nullable
    Mode mode() {
        return stretches.isEmpty() ? null : last().mode;
    }

    double end() {
        return stretches.isEmpty() ? 0 : last().end();
    }

    /** From its end. */
    double metresTo(double east, double north) {
        Fix fix = last().fixes.get(last().fixes.size() - 1);
        return GroundPoint.length(east - fix.east, north - fix.north);
    }

    void add(double seconds, Assignment who, Mode mode, @Nullable TrackedEntity vehicle, boolean joined) {
        Fix fix = new Fix((float) seconds, (float) who.actor.east, (float) who.actor.north);
        if (!joined || !last().who.equals(who) || last().mode != mode || !Objects.equals(last().vehicle, vehicle)) {
            stretches.add(new Stretch(who, mode, vehicle, joined, new ArrayList<>(List.of(fix))));
            return;
        }
        List<Fix> fixes = last().fixes;
        if (fix.seconds <= end()) {
            return;
        }
        if (fixes.size() > 1 && fits(fixes.get(fixes.size() - 2), fix)) {
            fixes.set(fixes.size() - 1, fix);
        } else {
            fixes.add(fix);
            leastEast = Double.NEGATIVE_INFINITY;
            leastNorth = Double.NEGATIVE_INFINITY;
            mostEast = Double.POSITIVE_INFINITY;
            mostNorth = Double.POSITIVE_INFINITY;
        }
        Fix from = fixes.get(fixes.size() - 2);
        double slack = mode == Mode.FOOT ? ON_FOOT : MOUNTED;
        double elapsed = fix.seconds - from.seconds;
        leastEast = Math.max(leastEast, (fix.east - from.east - slack) / elapsed);
        mostEast = Math.min(mostEast, (fix.east - from.east + slack) / elapsed);
        leastNorth = Math.max(leastNorth, (fix.north - from.north - slack) / elapsed);
        mostNorth = Math.min(mostNorth, (fix.north - from.north + slack) / elapsed);
    }

    private boolean fits(Fix from, Fix to) {
        double east = (to.east - from.east) / (to.seconds - from.seconds);
        double north = (to.north - from.north) / (to.seconds - from.seconds);
        return east >= leastEast && east <= mostEast && north >= leastNorth && north <= mostNorth;
    }

    private Stretch last() {
        return stretches.get(stretches.size() - 1);
    }

    /** Between the fixes before and after. */
    static GroundPoint at(List<Fix> fixes, double seconds) {
        int index = lastAt(fixes, Fix::seconds, seconds);
        Fix from = fixes.get(index);
        Fix to = fixes.get(Math.min(index + 1, fixes.size() - 1));
        double share =
                to.seconds > from.seconds ? Math.max(0, seconds - from.seconds) / (to.seconds - from.seconds) : 0;
        return GroundPoint.of(from.east + (to.east - from.east) * share, from.north + (to.north - from.north) * share);
    }

    /** The index of the last that is not later, or else 0. */
    static <T> int lastAt(List<T> items, ToDoubleFunction<T> time, double seconds) {
        int low = 0;
        int high = items.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (time.applyAsDouble(items.get(middle)) <= seconds) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
