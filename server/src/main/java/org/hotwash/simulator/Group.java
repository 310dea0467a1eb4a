package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hotwash.simulator.math.Point;
import org.jspecify.annotations.Nullable;

/** Soldiers who share a callsign and see the same enemy. */
abstract sealed class Group permits Squad, Crew {
    final Army army;
    final String callsign;

    /** The dead keep their place until their respawn takes it. */
    final List<Soldier> members = new ArrayList<>();

    /** The nearest enemy infantry in sight. */
    @Nullable
    Squad enemyInfantry;

    /** The nearest enemy vehicle in sight. */
    @Nullable
    Crew enemyVehicle;

    /** How many times a member has been put out of action. */
    long losses;

    Group(Army army, String callsign) {
        this.army = army;
        this.callsign = callsign;
    }

    abstract Point location();

    /** Whether there is anything at its location for an enemy to see and shoot at. */
    abstract boolean isExposed();

    /** The most senior player who can speak. */
    final Optional<Soldier> spokesman() {
        return members.stream()
                .filter(member -> member.played && member.isFit())
                .findFirst();
    }
}
