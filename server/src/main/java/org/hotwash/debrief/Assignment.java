package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Side;
import org.jspecify.annotations.Nullable;

/** A unit or vehicle under one name, side, squad and player. What it does counts for each of those. */
final class Assignment {
    final TrackedEntity actor;
    final Profile profile;
    final @Nullable Side side;
    final @Nullable SquadTally squad;
    final @Nullable Person person;
    final List<Tally> tallies = new ArrayList<>();

    /** Summed here, row by row, and handed to the tallies once. */
    double metresOnFoot;

    double metresMounted;
    double secondsAlive;

    Assignment(
            TrackedEntity actor,
            Profile profile,
            @Nullable Side side,
            @Nullable SquadTally squad,
            @Nullable Person person) {
        this.actor = actor;
        this.profile = profile;
        this.side = side;
        this.squad = squad;
        this.person = person;
    }

    boolean opposes(Assignment other) {
        return side != null && other.side != null && side != other.side;
    }

    @Nullable
    Integer squadIndex() {
        return squad == null ? null : squad.index;
    }

    Kill.Party party() {
        return new Kill.Party(
                actor.id(),
                profile.name(),
                actor.isVehicle(),
                side,
                squadIndex(),
                person == null ? null : person.index);
    }

    /** With nothing that tells who it is. */
    Kill.Party anonymous() {
        Integer squadIndex = squad == null || squad.isOnePerson() ? null : squad.index;
        return new Kill.Party(null, null, actor.isVehicle(), side, squadIndex, null);
    }

    void settle() {
        for (Tally tally : tallies) {
            tally.metresOnFoot += metresOnFoot;
            tally.metresMounted += metresMounted;
            tally.secondsAlive += secondsAlive;
        }
    }
}
