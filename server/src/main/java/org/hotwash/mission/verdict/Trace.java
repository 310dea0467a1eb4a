package org.hotwash.mission.verdict;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Timed;
import org.jspecify.annotations.Nullable;

/** What the rows and events have shown of one unit or vehicle so far. */
final class Trace {
    static final int NEVER = -1;
    static final long LONG_AGO = Long.MIN_VALUE / 4;

    /** Rows may show a victim alive for this long after the report. */
    static final long SAME_DEATH_MS = 10_000;

    /** Lobbies keep their bodies 100 km up, and nothing on foot comes near this. */
    private static final int OUT_OF_PLAY_CENTIMETRES = 2_000_000;

    /** A body that nobody plays can still be pushed about. */
    private static final int STIRRING_CENTIMETRES = 1_000;

    private static final int SET_OFF_CENTIMETRES = 15_000;
    private static final int NEAR_MISS_CENTIMETRES = 10_000;
    private static final double AIM_RADIANS = Math.toRadians(10);
    private static final int BLOWS_KEPT = 8;
    private static final int SHOTS_KEPT = 256;

    /** How it is doing from a frame on. */
    record State(int frame, Life life, boolean outOfPlay) {}

    /** From this frame, a vehicle is in the hands of this unit. */
    record Crewing(int frame, int unit) {}

    final int id;
    final boolean isVehicle;
    final boolean isParachute;
    final boolean isDrone;
    final List<State> states = new ArrayList<>(2);
    final List<Crewing> crewings = new ArrayList<>(0);

    /** The latest hits on it, oldest first. Where a recording has no hits, the shots that ended at it. */
    final List<Blow> blows = new ArrayList<>(0);

    /** Those that may still be in the air, each with its end as {@code at}. */
    final Deque<Blow> shots = new ArrayDeque<>(0);

    /** The last that was known. */
    @Nullable
    Position position;

    Life life = Life.ALIVE;
    boolean outOfPlay;
    int lastFrame = NEVER;
    long seenMs = LONG_AGO;
    long downSinceMs;

    /** The vehicle that a unit was last in. */
    @Nullable
    Trace ride;

    Seat.Role seat = Seat.Role.UNKNOWN;
    int placeAboard;

    /** A vehicle's last living crew. */
    List<Seat> crew = List.of();

    /** When a unit was last aboard, or a vehicle last had a crew. */
    long aboardMs = LONG_AGO;

    /** When a Game Master last killed it. */
    long gameMasterMs = LONG_AGO;

    boolean crewedDrone;
    long firedMs = LONG_AGO;
    int firedFrame = NEVER;
    int firstFoughtFrame = NEVER;
    boolean wasAttacked;

    /** When it moved or fired. */
    int firstActiveFrame = NEVER;

    int lastActiveFrame = NEVER;
    int setOffFrame = NEVER;

    /** Its death, until it lives again. */
    @Nullable
    Death death;

    private @Nullable Position start;
    private @Nullable Position restingPlace;

    Trace(Entity entity) {
        id = entity.id();
        isVehicle = entity.kind() == Kind.VEHICLE;
        isParachute = isVehicle && Vocabulary.isParachute(entity.declared());
        isDrone = isVehicle && Vocabulary.isDrone(entity.declared());
    }

    void take(Sample row, int frame, long ms) {
        boolean away = !isVehicle && row.position().up() > OUT_OF_PLAY_CENTIMETRES && !row.mounted();
        if (row.life() != life || away != outOfPlay || states.isEmpty()) {
            states.add(new State(frame, row.life(), away));
            if (life == Life.DEAD && row.life() != Life.DEAD) {
                revive();
            }
            downSinceMs = row.life() == Life.UNCONSCIOUS ? ms : downSinceMs;
            life = row.life();
            outOfPlay = away;
        }
        // A respawn under the same id can fall between two frames.
        if (death != null
                && !isVehicle
                && life == Life.ALIVE
                && frame > death.frame + 2
                && ms - death.ms > SAME_DEATH_MS) {
            revive();
        }
        lastFrame = frame;
        seenMs = ms;
        if (row.position().isKnown() && !away) {
            position = row.position();
            if (life != Life.DEAD) {
                follow(row.position(), frame);
            }
        }
    }

    private void revive() {
        if (death != null && isVehicle && death.reported == null) {
            death.superseded = true;
        }
        death = null;
        blows.clear();
    }

    private void follow(Position now, int frame) {
        if (start == null || restingPlace == null) {
            start = now;
            restingPlace = now;
        } else if (now.distanceTo(restingPlace) > STIRRING_CENTIMETRES) {
            restingPlace = now;
            act(frame);
            if (setOffFrame == NEVER && now.distanceTo(start) > SET_OFF_CENTIMETRES) {
                setOffFrame = frame;
            }
        }
    }

    private void act(int frame) {
        firstActiveFrame = firstActiveFrame == NEVER ? frame : firstActiveFrame;
        lastActiveFrame = frame;
    }

    void fight(int frame) {
        firstFoughtFrame = firstFoughtFrame == NEVER ? frame : firstFoughtFrame;
    }

    void fire(Blow shot) {
        firedMs = shot.ms();
        firedFrame = shot.attacker().frame();
        act(firedFrame);
        fight(firedFrame);
        while (!shots.isEmpty()
                && (shots.size() >= SHOTS_KEPT || shots.element().ms() < firedMs - Gunners.FLIGHT_MS)) {
            shots.remove();
        }
        shots.add(shot);
    }

    /** One attacker's bursts do not push out another's hit. */
    void suffer(Blow blow) {
        blows.removeIf(earlier -> earlier.isBySameAs(blow)
                && (!isVehicle || earlier.weapon().equals(blow.weapon()))
                && (life != Life.UNCONSCIOUS || earlier.ms() > downSinceMs));
        if (blows.size() == BLOWS_KEPT) {
            blows.remove(0);
        }
        blows.add(blow);
    }

    boolean hasFired() {
        return firedFrame != NEVER;
    }

    boolean isActive() {
        return lastActiveFrame != NEVER;
    }

    /** Without rows, it counts as alive. */
    State stateAt(int frame) {
        return states.isEmpty()
                ? new State(0, Life.ALIVE, false)
                : states.get(Timed.indexAt(states, State::frame, frame));
    }

    /** Whether it was down when it died, which a row of the same frame may already show. */
    boolean wasDown() {
        int last = states.size() - (life == Life.DEAD ? 2 : 1);
        return last >= 0 && states.get(last).life() == Life.UNCONSCIOUS;
    }

    /** Without seats, a crew is listed with its driver first. */
    boolean isDriver() {
        return seat == Seat.Role.DRIVER || (seat == Seat.Role.UNKNOWN && placeAboard == 0);
    }

    /** When it last fired towards this place. A round may end far beyond the one that it went through. */
    long aimedMs(@Nullable Position at) {
        long latest = LONG_AGO;
        for (Blow shot : shots) {
            Position from = shot.from();
            Position end = shot.at();
            if (at == null
                    || from == null
                    || end == null
                    || end.distanceTo(at) <= NEAR_MISS_CENTIMETRES
                    || (from.distanceTo(end) > from.distanceTo(at)
                            && Math.abs(Math.IEEEremainder(bearing(from, end) - bearing(from, at), 2 * Math.PI))
                                    <= AIM_RADIANS)) {
                latest = shot.ms();
            }
        }
        return latest;
    }

    private static double bearing(Position from, Position to) {
        return StrictMath.atan2((double) to.east() - from.east(), (double) to.north() - from.north());
    }
}
