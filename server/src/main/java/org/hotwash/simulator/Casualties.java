package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Life;
import org.jspecify.annotations.Nullable;

/** What becomes of those who are hit: a graze, death, or a wound that kills unless the squad's medic comes in time. */
final class Casualties {
    private static final double GRAZE_CHANCE = 0.35;
    private static final double DEATH_CHANCE = 0.45;
    private static final double SECONDS_OF_TREATMENT = 12;
    private static final double MEDIC_RANGE = 140;
    private static final double ARMS_REACH = 1.5;

    private static final class Wound {
        final Soldier soldier;
        final Hit cause;
        final double fatalAt;
        final boolean treatable;
        double secondsTreated;

        Wound(Soldier soldier, Hit cause, double fatalAt, boolean treatable) {
            this.soldier = soldier;
            this.cause = cause;
            this.fatalAt = fatalAt;
            this.treatable = treatable;
        }
    }

    private final Battlefield field;
    private final Respawns respawns;

    private final List<Wound> wounds = new ArrayList<>();
    private boolean anyWounded;
    private boolean anyVehicleDestroyed;

    Casualties(Battlefield field, Respawns respawns) {
        this.field = field;
        this.respawns = respawns;
    }

    void hit(Soldier victim, Hit hit) {
        field.report(hit.asHitOn(victim));
        if (field.dice.chance(GRAZE_CHANCE)) {
            return;
        }
        if (field.dice.chance(DEATH_CHANCE)) {
            kill(victim, hit);
            return;
        }
        putOutOfAction(victim, Life.UNCONSCIOUS);
        // The first wound is past help, so that every battle has a bleed-out.
        wounds.add(new Wound(victim, hit, field.now() + field.dice.between(55, 95), anyWounded));
        anyWounded = true;
    }

    void kill(Soldier victim, Hit hit) {
        putOutOfAction(victim, Life.DEAD);
        field.report(hit.asKillOf(victim));
        field.listener.killed(field.ms(), victim.position);
        respawns.noteDeath(victim);
    }

    /** Nobody aboard survives. */
    void destroy(Crew crew, Hit hit) {
        Vehicle vehicle = crew.vehicle;
        vehicle.life = Life.DEAD;
        field.report(hit.asKillOf(vehicle));
        for (Soldier rider : List.copyOf(vehicle.riders)) {
            vehicle.letOut(rider);
            kill(rider, hit);
        }
        respawns.noteWreck(crew);
        anyVehicleDestroyed = true;
    }

    boolean anyVehicleDestroyed() {
        return anyVehicleDestroyed;
    }

    void step(double seconds) {
        wounds.forEach(wound -> tend(wound, seconds));
        wounds.removeIf(wound -> wound.soldier.life != Life.UNCONSCIOUS);
    }

    private static void putOutOfAction(Soldier soldier, Life life) {
        if (soldier.isFit()) {
            soldier.group.losses++;
        }
        soldier.life = life;
        soldier.patient = null;
    }

    private void tend(Wound wound, double seconds) {
        Soldier patient = wound.soldier;
        Soldier medic = wound.treatable ? medicFor(patient) : null;
        if (medic != null && medic.position.distanceTo(patient.position) < ARMS_REACH) {
            if (wound.secondsTreated == 0) {
                field.report(new Detail.Treated(patient.id, medic.id, "bandage", "Field dressing"));
            }
            wound.secondsTreated += seconds;
            if (wound.secondsTreated >= SECONDS_OF_TREATMENT) {
                field.report(new Detail.Treated(patient.id, medic.id, "drug", "Epinephrine"));
                patient.life = Life.ALIVE;
                patient.goal = patient.position;
                patient.holdFireUntil = field.now() + 6;
            }
        } else if (field.now() >= wound.fatalAt) {
            kill(patient, wound.cause);
        }
        if (medic != null) {
            medic.patient = patient.life == Life.UNCONSCIOUS ? patient : null;
        }
    }

    /** The medic who is on this case, or is free to take it. A squad that is running for it starts no rescues. */
    private static @Nullable Soldier medicFor(Soldier patient) {
        boolean fleeing = patient.group instanceof Squad squad && squad.order.task() == Order.Task.WITHDRAW;
        for (Soldier member : patient.group.members) {
            boolean free = member.role == SoldierRole.MEDIC
                    && member.isFitOnFoot()
                    && member.patient == null
                    && member.position.distanceTo(patient.position) < MEDIC_RANGE;
            if (patient.equals(member.patient) || (free && !fleeing)) {
                return member;
            }
        }
        return null;
    }
}
