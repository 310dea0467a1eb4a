package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Timed;
import org.jspecify.annotations.Nullable;

/** A unit or vehicle while the recording is played through: its latest row, and what has lately happened to it. */
final class TrackedEntity {
    private final Entity entity;
    /** One for each of its spells. */
    final List<Assignment> assignments = new ArrayList<>();

    private int spellIndex;

    /** The tick of its latest row, or -1. */
    long tick = -1;

    double seenAt;

    double east;
    double north;

    /** In the recording's own datum. */
    double up;

    int bearing;
    Life life = Life.ALIVE;
    boolean mounted;
    boolean falling;

    /** Whether a row has given its position. */
    boolean placed;

    /** A vehicle's, in its latest row. */
    List<Seat> crew = List.of();

    /** When a vehicle last had anyone aboard. */
    double crewedAt = Double.NEGATIVE_INFINITY;

    /** The vehicle that a unit is in, if it is a recorded one. */
    @Nullable
    TrackedEntity vehicle;

    /** A unit's, while it lived. */
    final Trail trail = new Trail();

    /** The tick and the height of the row that its trail ends with. */
    long trailTick = -1;

    double trailUp;

    double killedAt = Double.NEGATIVE_INFINITY;
    double firedAt = Double.NEGATIVE_INFINITY;

    /** The shots that it has fired since its last pause. */
    int burst;

    /** The time of its latest {@link Contact} as the attacker. */
    double aimedAt = Double.NEGATIVE_INFINITY;

    /** The fight that it last took part in. */
    @Nullable
    Fight fight;

    TrackedEntity(Entity entity) {
        this.entity = entity;
    }

    int id() {
        return entity.id();
    }

    boolean isVehicle() {
        return entity.kind() == Kind.VEHICLE;
    }

    boolean isAircraft() {
        return isVehicle() && entity.declared().flies();
    }

    Profile declared() {
        return entity.declared();
    }

    boolean isPlaced() {
        return placed;
    }

    Assignment assignment() {
        return assignments.get(spellIndex);
    }

    Assignment assignmentAt(int frame) {
        return assignments.get(Timed.indexAt(assignments, assignment -> assignment.spell.frame(), frame));
    }

    void advanceTo(int frame) {
        while (spellIndex + 1 < assignments.size()
                && assignments.get(spellIndex + 1).spell.frame() <= frame) {
            spellIndex++;
        }
    }

    double distanceTo(double otherEast, double otherNorth) {
        return GroundPoint.length(otherEast - east, otherNorth - north);
    }

    /** With the difference in height. */
    int rangeTo(TrackedEntity other) {
        return (int) Math.round(GroundPoint.length(distanceTo(other.east, other.north), other.up - up));
    }

    GroundPoint spot() {
        return GroundPoint.of(east, north);
    }

    @Nullable
    GroundPoint spotIfPlaced() {
        return isPlaced() ? spot() : null;
    }
}
