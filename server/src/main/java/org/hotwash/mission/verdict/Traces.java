package org.hotwash.mission.verdict;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Life;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Snapshot;
import org.jspecify.annotations.Nullable;

/** Everyone's {@link Trace}, as of the latest frame. */
final class Traces {
    private final DoubleSupplier frameSeconds;

    /** Those that were not dead in the frame before the latest. */
    final List<Trace> standing = new ArrayList<>();

    int firstFrame = Trace.NEVER;
    int frame = Trace.NEVER;
    long ms = Trace.LONG_AGO;

    private final IntFunction<@Nullable Entity> entities;
    private final Map<Integer, Trace> byId = new HashMap<>();

    Traces(IntFunction<@Nullable Entity> entities, DoubleSupplier frameSeconds) {
        this.entities = entities;
        this.frameSeconds = frameSeconds;
    }

    long frameMs() {
        return Math.round(frameSeconds.getAsDouble() * 1000);
    }

    /** Null for an id that the recording does not have. */
    @Nullable
    Trace find(@Nullable Integer id) {
        Trace known = byId.get(id);
        if (known != null || id == null) {
            return known;
        }
        Entity entity = entities.apply(id);
        return entity == null ? null : byId.computeIfAbsent(id, absent -> new Trace(entity));
    }

    Trace of(Entity entity) {
        return requireNonNullElseGet(byId.get(entity.id()), () -> new Trace(entity));
    }

    Profile profileOf(Trace trace) {
        return requireNonNull(entities.apply(trace.id)).profileAt(frame);
    }

    /** Gives those whose rows have turned dead. */
    List<Trace> take(Snapshot snapshot) {
        firstFrame = firstFrame == Trace.NEVER ? snapshot.frame() : firstFrame;
        frame = snapshot.frame();
        ms = snapshot.ms();
        standing.clear();
        List<Trace> fallen = new ArrayList<>(0);
        List<Sample> crewed = new ArrayList<>();
        for (Sample row : snapshot.samples()) {
            Trace trace = find(row.id());
            if (trace != null) {
                boolean stood = trace.life != Life.DEAD && trace.lastFrame != Trace.NEVER;
                trace.take(row, frame, ms);
                if (stood || trace.life != Life.DEAD) {
                    standing.add(trace);
                }
                if (stood && trace.life == Life.DEAD) {
                    fallen.add(trace);
                }
                if (trace.isVehicle && !row.crew().isEmpty()) {
                    crewed.add(row);
                }
            }
        }
        crewed.forEach(row -> board(requireNonNull(find(row.id())), row.crew()));
        return fallen;
    }

    private void board(Trace vehicle, List<Seat> seats) {
        List<Seat> living = new ArrayList<>(seats.size());
        for (int place = 0; place < seats.size(); place++) {
            Seat seat = seats.get(place);
            Trace member = find(seat.unit());
            if (member != null && !member.isVehicle) {
                member.crewedDrone |= vehicle.isDrone;
                if (member.life != Life.DEAD) {
                    member.ride = vehicle;
                    member.aboardMs = ms;
                    member.seat = seat.role();
                    member.placeAboard = place;
                    living.add(seat);
                }
            }
        }
        if (!living.isEmpty()) {
            int first = living.get(0).unit();
            if (vehicle.crew.isEmpty() || vehicle.crew.get(0).unit() != first) {
                vehicle.crewings.add(new Trace.Crewing(frame, first));
            }
            vehicle.crew = living;
            vehicle.aboardMs = ms;
        }
    }

    @Nullable
    Trace recentRideOf(Trace unit) {
        return rideAt(unit, ms);
    }

    /** One who is knocked out in a crash may be dragged from the wreck. */
    @Nullable
    Trace rideWhenFelled(Trace unit) {
        return rideAt(unit, unit.wasDown() ? unit.downSinceMs : ms);
    }

    /** A crew is often thrown clear a moment before its death is reported. One who died aboard stays there. */
    @Nullable
    Trace rideAt(Trace unit, long when) {
        return when - unit.aboardMs <= 2 * frameMs() ? unit.ride : unit.death == null ? null : unit.death.aboard;
    }

    /** The vehicle that it could be firing from. The dead may have fired just before. */
    @Nullable
    Trace rideOf(Trace unit) {
        Trace ride = unit.aboardMs == ms || unit.life == Life.DEAD ? recentRideOf(unit) : null;
        return ride == null || ride.isParachute ? null : ride;
    }

    /** Whether it has been dead, absent or out of play for longer than a shot of its could fly. */
    boolean isGone(Trace trace, long now) {
        return trace.outOfPlay
                || (trace.lastFrame != Trace.NEVER && ms - trace.seenMs > Gunners.FLIGHT_MS)
                || (trace.death != null && trace.life == Life.DEAD && now - trace.death.ms > Gunners.FLIGHT_MS);
    }
}
