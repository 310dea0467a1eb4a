package org.hotwash.simulator;

import java.util.List;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.simulator.math.Point;
import org.jspecify.annotations.Nullable;

/** One life of one person. A respawn is a new soldier. */
final class Soldier extends Combatant {
    final Persona person;
    Group group;
    SoldierRole role;
    /** False for the AI, which also stands in for a player who has lost the connection. */
    boolean played;

    @Nullable
    Vehicle vehicle;

    /** Where the soldier is heading. */
    Point goal;

    final Detour detour = new Detour();
    /** How far from his exact place in the formation he has found cover. */
    Point cover = Point.ZERO;

    boolean running;
    double holdFireUntil;

    /** The casualty whom this medic is helping. */
    @Nullable
    Soldier patient;

    Soldier(int id, Persona person, Group group, SoldierRole role, Point position) {
        super(id, group.army, position);
        this.person = person;
        this.group = group;
        this.role = role;
        played = person.isHuman();
        goal = position;
    }

    boolean isFitOnFoot() {
        return isFit() && vehicle == null;
    }

    @Override
    Kind kind() {
        return Kind.UNIT;
    }

    @Override
    Profile profile() {
        return new Profile(person.name(), person.uid(), played, army.key(), group.callsign, role.title, leads());
    }

    @Override
    Sample sample(Ground ground) {
        double aboveGround = vehicle == null ? 0 : vehicle.aboveGround;
        return new Sample(
                id,
                ground.positionOf(position, aboveGround),
                (int) Math.round(bearing),
                life,
                vehicle != null,
                List.of(),
                Pose.of(stance()));
    }

    private boolean leads() {
        return group instanceof Squad squad && equals(squad.leader());
    }

    private Pose.Stance stance() {
        if (life == Life.DEAD || vehicle != null) {
            return Pose.Stance.UNKNOWN;
        } else if (life == Life.UNCONSCIOUS) {
            return Pose.Stance.PRONE;
        } else if (running || (patient == null && group.enemyInfantry == null)) {
            return Pose.Stance.STANDING;
        }
        return patient == null && role.weapon != Weapon.RIFLE ? Pose.Stance.PRONE : Pose.Stance.CROUCHING;
    }
}
