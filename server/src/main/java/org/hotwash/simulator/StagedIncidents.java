package org.hotwash.simulator;

import java.util.List;
import org.hotwash.simulator.math.Point;

/** Stages the misfortunes that a review should have to explain, and that chance alone might leave out. */
final class StagedIncidents {
    private static final double SECONDS_BETWEEN_FRIENDLY_FIRE = 1500;
    private static final double NEAREST_VICTIM = 8;
    private static final double LINE_OF_FIRE_DEGREES = 50;

    private final Battlefield field;
    private final Gunfire gunfire;
    private final Casualties casualties;
    private final ChatLines chat;
    private final double mortarDue;
    private double friendlyFireDue;

    StagedIncidents(Battlefield field, Gunfire gunfire, Casualties casualties, ChatLines chat) {
        this.field = field;
        this.gunfire = gunfire;
        this.casualties = casualties;
        this.chat = chat;
        friendlyFireDue = field.stagingSpan() * field.dice.between(0.2, 0.45);
        mortarDue = Math.max(120, field.stagingSpan() * 0.7);
    }

    void step() {
        if (field.now() >= friendlyFireDue && stageFriendlyFire()) {
            friendlyFireDue = field.now() + SECONDS_BETWEEN_FRIENDLY_FIRE;
        }
        if (field.now() >= mortarDue && !casualties.anyVehicleDestroyed() && !field.crews.isEmpty()) {
            stageMortarStrike(field.dice.oneOf(field.crews));
        }
    }

    /** Waits for a squad mate to get between a player and the enemy. */
    private boolean stageFriendlyFire() {
        Squad squad = field.dice.oneOf(field.squads);
        Squad enemy = squad.enemyInfantry;
        if (enemy == null) {
            return false;
        }
        for (Soldier shooter : squad.members) {
            for (Soldier victim : squad.members) {
                if (shooter.played
                        && gunfire.canFire(shooter)
                        && isInTheWay(victim, shooter, enemy.anchor)
                        && gunfire.canReach(shooter, victim.position)) {
                    Hit hit = Hit.of(shooter, shooter.role.weapon, victim);
                    gunfire.shoot(shooter, shooter.role.weapon, enemy, victim.position);
                    field.report(hit.asHitOn(victim));
                    casualties.kill(victim, hit);
                    chat.say(victim, "group", "Check your fire, " + shooter.person.name() + "! That was me.");
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isInTheWay(Soldier victim, Soldier shooter, Point enemy) {
        Point muzzle = shooter.position;
        double distance = muzzle.distanceTo(victim.position);
        double offAim = Steering.turnBetween(muzzle.bearingTo(enemy), muzzle.bearingTo(victim.position));
        return victim.isFitOnFoot()
                && distance > NEAREST_VICTIM
                && distance < Squad.REACH
                && muzzle.distanceTo(enemy) < Spotting.SIGHT
                && Math.abs(offAim) < LINE_OF_FIRE_DEGREES;
    }

    /** Credited to the enemy who called it in. */
    private void stageMortarStrike(Crew target) {
        List<Squad> enemies = field.squadsOf(target.army.enemy());
        Soldier observer = field.dice.oneOf(enemies).members.get(0);
        if (target.isExposed() && observer.isFitOnFoot() && !target.passengersAre(Squad.Travel.RIDING)) {
            gunfire.explode(observer, Weapon.MORTAR, target.location());
            casualties.destroy(target, Hit.of(observer, Weapon.MORTAR, target.vehicle));
        }
    }
}
