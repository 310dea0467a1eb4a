package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.jspecify.annotations.Nullable;

/** A unit or vehicle while the recording is played through: its latest row, and what has lately happened to it. */
final class TrackedEntity {
    private final Entity entity;
    /** One for each of its profiles. */
    final List<Assignment> assignments = new ArrayList<>();

    private int profileIndex;
    /** A vehicle takes the side and squad of its last crew. */
    @Nullable
    Assignment crewed;

    /** The tick of its latest row, or -1. */
    long tick = -1;

    double east;
    double north;
    int bearing;
    Life life = Life.ALIVE;
    boolean mounted;

    /** The vehicle that it was last aboard, and when. */
    @Nullable
    TrackedEntity ride;

    double rodeAt;
    double killedAt = Double.NEGATIVE_INFINITY;
    double firedAt = Double.NEGATIVE_INFINITY;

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
        return isVehicle() && Set.of("heli", "plane").contains(entity.declared().role());
    }

    boolean hasFired() {
        return firedAt >= 0;
    }

    boolean isPlaced() {
        return tick >= 0;
    }

    Assignment assignment() {
        return crewed == null ? assignments.get(profileIndex) : crewed;
    }

    /** The dead stay who they were, though games hand a corpse to the AI and to the civilians. */
    void advanceTo(int frame) {
        while (life != Life.DEAD
                && profileIndex + 1 < assignments.size()
                && entity.profiles().get(profileIndex + 1).frame() <= frame) {
            profileIndex++;
        }
    }

    double distanceTo(double otherEast, double otherNorth) {
        return GroundPoint.length(otherEast - east, otherNorth - north);
    }

    GroundPoint spot() {
        return GroundPoint.of(east, north);
    }

    @Nullable
    GroundPoint spotIfPlaced() {
        return isPlaced() ? spot() : null;
    }

    /** A crew is often thrown clear a moment before its death is reported. */
    @Nullable
    TrackedEntity vehicleAt(double seconds, double frameSeconds) {
        return seconds - rodeAt <= 2 * frameSeconds ? ride : null;
    }
}
