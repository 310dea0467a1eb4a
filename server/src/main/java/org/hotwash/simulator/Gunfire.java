package org.hotwash.simulator;

import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Position;
import org.hotwash.simulator.math.Point;
import org.jspecify.annotations.Nullable;

/** Has soldiers shoot at what their group sees, and decides what each shot does. */
record Gunfire(Battlefield field, Casualties casualties) {
    private static final double RANGE = Spotting.SIGHT + 60;
    private static final double MIDDLING_RANGE = 150;
    private static final double CHEST_HEIGHT = 1.4;
    private static final double COVER_RADIUS = 7;
    private static final int GLANCES = 3;
    /** How much better an army shoots on its day. */
    private static final double GOOD_DAY = 1.6;

    /** Gives each soldier his own moment of the step, so that shots are spread out and nobody fires after falling. */
    void step(long startMs, long endMs) {
        List<Combatant> combatants = field.combatants;
        for (int i = 0; i < combatants.size(); i++) {
            if (combatants.get(i) instanceof Soldier soldier && canFire(soldier)) {
                field.advanceTo(startMs + (endMs - startMs) * i / combatants.size());
                engage(soldier, (endMs - startMs) / 1000.0);
            }
        }
    }

    boolean canFire(Soldier soldier) {
        return soldier.isFit()
                && !soldier.running
                && soldier.patient == null
                && (soldier.vehicle == null || soldier.role == SoldierRole.GUNNER)
                && field.now() >= soldier.holdFireUntil;
    }

    boolean canReach(Soldier shooter, Point target) {
        return shooter.position.distanceTo(target) <= RANGE
                && field.ground.isInSight(shooter.position, target, CHEST_HEIGHT);
    }

    /** A round that would have to pass through a crest to land wide lands at its target instead. */
    private Point impactOfMiss(Soldier shooter, Point target, Point wide) {
        return field.ground.isInSight(shooter.position, wide, CHEST_HEIGHT) ? wide : target;
    }

    private void engage(Soldier soldier, double seconds) {
        Crew armour = soldier.group.enemyVehicle;
        Weapon antiArmour = antiArmourWeaponOf(soldier);
        if (armour != null && antiArmour != null && isTimeToFire(antiArmour, seconds)) {
            fireAtVehicle(soldier, antiArmour, armour);
            return;
        }
        Squad infantry = soldier.group.enemyInfantry;
        if (infantry == null) {
            return;
        }
        if (soldier.role == SoldierRole.GRENADIER && isTimeToFire(Weapon.GRENADE_LAUNCHER, seconds)) {
            fireAtSquad(soldier, Weapon.GRENADE_LAUNCHER, infantry);
        } else if (isTimeToFire(soldier.role.weapon, seconds)) {
            fireAtSquad(soldier, soldier.role.weapon, infantry);
        }
    }

    private static @Nullable Weapon antiArmourWeaponOf(Soldier soldier) {
        if (soldier.vehicle != null) {
            return soldier.vehicle.type == VehicleType.TANK ? Weapon.CANNON : null;
        }
        return soldier.role == SoldierRole.AT_SPECIALIST ? Weapon.ROCKET : null;
    }

    private boolean isTimeToFire(Weapon weapon, double seconds) {
        return field.dice.chance(seconds / weapon.secondsBetweenShots);
    }

    /** At one whom he can see, if a few glances find one. */
    private void fireAtSquad(Soldier shooter, Weapon weapon, Squad enemy) {
        for (int glance = 0; glance < GLANCES; glance++) {
            Soldier target = field.dice.oneOf(enemy.members);
            if (target.isFitOnFoot() && canReach(shooter, target.position)) {
                fireAtSoldier(shooter, weapon, target);
                return;
            }
        }
    }

    private void fireAtSoldier(Soldier shooter, Weapon weapon, Soldier target) {
        double distance = shooter.position.distanceTo(target.position);
        double closeness = Math.min(3, MIDDLING_RANGE / Math.max(1, distance));
        double form = shooter.army == field.favoured ? GOOD_DAY : 1;
        if (field.dice.chance(weapon.accuracy * form * closeness * exposureOf(target))) {
            shoot(shooter, weapon, target.group, target.position);
            casualties.hit(target, Hit.of(shooter, weapon, target));
            return;
        }
        Point wide = field.dice.near(target.position, 3 + distance / 25);
        shoot(shooter, weapon, target.group, impactOfMiss(shooter, target.position, wide));
        if (field.dice.chance(0.15)) {
            // A near miss sends him looking for better cover.
            target.cover = field.dice.near(Point.ZERO, COVER_RADIUS);
        }
    }

    /** Defenders have had time to pick their cover, and a medic at work keeps low. */
    private static double exposureOf(Soldier target) {
        if (target.patient != null) {
            return 0.4;
        }
        if (target.running) {
            return 1.3;
        }
        return target.group instanceof Squad squad && squad.order.task() == Order.Task.DEFEND ? 0.7 : 1;
    }

    private void fireAtVehicle(Soldier shooter, Weapon weapon, Crew target) {
        Vehicle vehicle = target.vehicle;
        if (!vehicle.isFit() || !canReach(shooter, vehicle.position)) {
            return;
        }
        if (!field.dice.chance(weapon.accuracy)) {
            Point wide = vehicle.position.ahead(field.dice.between(0, 360), 14);
            shoot(shooter, weapon, target, impactOfMiss(shooter, vehicle.position, wide));
            return;
        }
        shoot(shooter, weapon, target, vehicle.position);
        Hit hit = Hit.of(shooter, weapon, vehicle);
        field.report(hit.asHitOn(vehicle));
        if (field.dice.chance(vehicle.type == VehicleType.TANK ? 0.4 : 0.7)) {
            casualties.destroy(target, hit);
        }
    }

    /** Records a shot meant for this group, and its blast if it has one. What it does is up to the caller. */
    void shoot(Soldier shooter, Weapon weapon, Group target, Point impact) {
        if (shooter.vehicle == null) {
            shooter.bearing = shooter.position.bearingTo(impact);
        }
        Position muzzle = field.ground.positionOf(shooter.position, CHEST_HEIGHT);
        Position end = field.ground.positionOf(impact, weapon.blastRadius > 0 ? 0 : CHEST_HEIGHT);
        field.report(new Detail.Shot(shooter.id, weapon.nameIn(shooter.army), muzzle, end));
        field.listener.shot(
                field.ms(), shooter.group.callsign, target.callsign, shooter.position.partWayTo(impact, 0.5));
        if (weapon.blastRadius > 0) {
            explode(shooter, weapon, impact);
        }
    }

    void explode(Soldier attacker, Weapon weapon, Point impact) {
        field.ordnance.land(attacker, weapon, impact);
        Position centre = field.ground.positionOf(impact, 0);
        int radius = (int) (weapon.blastRadius * 100);
        field.report(new Detail.Explosion(centre, attacker.id, weapon.nameIn(attacker.army), radius));
    }
}
