package org.hotwash.mission.verdict;

import org.hotwash.mission.Entity;
import org.hotwash.mission.Profile;
import org.jspecify.annotations.Nullable;

/** A {@link Spell} while it is being worked out. */
final class Stint {
    final Entity entity;
    final Trace trace;
    final int frame;
    int profile;
    String faction;
    String group;
    boolean player;

    /** Whether the body is alive and in play. */
    boolean standing;

    Spell.@Nullable Nobody nobody;

    @Nullable
    Integer person;

    Stint(Entity entity, Trace trace, int frame, int profile) {
        this.entity = entity;
        this.trace = trace;
        this.frame = frame;
        this.profile = profile;
        faction = reported().faction();
        group = reported().group();
        player = reported().player() && !trace.isVehicle;
    }

    Profile reported() {
        return entity.profiles().get(profile).profile();
    }

    /** The same, from a later frame. */
    Stint from(int later) {
        Stint copy = new Stint(entity, trace, later, profile);
        copy.faction = faction;
        copy.group = group;
        copy.player = player;
        copy.standing = standing;
        copy.nobody = nobody;
        copy.person = person;
        return copy;
    }
}
