package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Profile;
import org.hotwash.mission.verdict.Lineup;
import org.hotwash.mission.verdict.Spell;
import org.jspecify.annotations.Nullable;

/** A unit or vehicle under one name, side, squad and player. What it does counts for each of those. */
final class Assignment {
    final TrackedEntity actor;
    final Spell spell;
    final Profile profile;

    /** Null for nobody, and for a vehicle that is nobody's. */
    final @Nullable SideTally side;

    final @Nullable SquadTally squad;
    final @Nullable Person person;
    final List<Tally> tallies = new ArrayList<>();

    /** Summed here, row by row, and handed to the tallies at the end. */
    double metresOnFoot;

    double metresMounted;
    double secondsAlive;
    private double settledSeconds;

    Assignment(
            TrackedEntity actor,
            Lineup.Member member,
            @Nullable SideTally side,
            @Nullable SquadTally squad,
            @Nullable Person person) {
        this.actor = actor;
        spell = member.spell();
        profile = member.profile();
        this.side = side;
        this.squad = squad;
        this.person = person;
        if (side != null) {
            tallies.add(side.tally);
        }
        if (squad != null) {
            tallies.add(squad.tally);
        }
        if (person != null) {
            tallies.add(person.tally);
        }
    }

    /** Whether it is on a side, and no civilian. */
    boolean isCombatant() {
        return side != null && !spell.civilian();
    }

    @Nullable
    Integer squadIndex() {
        return squad == null ? null : squad.index;
    }

    Kill.Party party() {
        return party(actor.id(), profile.name(), squadIndex(), person == null ? null : person.index);
    }

    /** With nothing that tells who it is. */
    Kill.Party anonymous() {
        return party(null, null, squad == null || squad.isOnePerson() ? null : squad.index, null);
    }

    private Kill.Party party(
            @Nullable Integer id, @Nullable String name, @Nullable Integer squadIndex, @Nullable Integer player) {
        return new Kill.Party(
                id,
                name,
                actor.isVehicle(),
                side == null ? null : side.side,
                side == null ? null : side.index,
                squadIndex,
                player);
    }

    void settle() {
        for (Tally tally : tallies) {
            tally.metresOnFoot += metresOnFoot;
            tally.metresMounted += metresMounted;
            tally.secondsAlive += secondsAlive - settledSeconds;
        }
        metresOnFoot = 0;
        metresMounted = 0;
        settledSeconds = secondsAlive;
    }
}
