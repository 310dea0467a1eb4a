package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Life;
import org.hotwash.mission.Side;
import org.jspecify.annotations.Nullable;

/** Follows the shots, hits and kills: counts each for whom it concerns, and hands it to the fights. */
final class Combat {
    final List<Casualty> casualties = new ArrayList<>();
    final Fights fights = new Fights();
    /** Where each side was when the sides first met. */
    final Map<Side, GroundPoint> positionsAtContact = new EnumMap<>(Side.class);

    boolean hasShots;
    boolean hasHits;

    private final Forces roster;
    private final Movement movement;
    private final HeatMapBuilder heat;
    private final ChartBuilder chartBuilder;
    private final double frameSeconds;

    Combat(Forces roster, Movement movement, HeatMapBuilder heat, ChartBuilder chartBuilder, double frameSeconds) {
        this.roster = roster;
        this.movement = movement;
        this.heat = heat;
        this.chartBuilder = chartBuilder;
        this.frameSeconds = frameSeconds;
    }

    void shot(Detail.Shot shot, int frame, double seconds) {
        TrackedEntity shooter = find(shot.shooter(), frame);
        if (shooter == null) {
            return;
        }
        hasShots = true;
        shooter.firedAt = seconds;
        Assignment assignment = shooter.assignment();
        credit(assignment, shot.weapon(), tally -> tally.shots++);
        heat.add(HeatMaps.Measure.FIRE, shooter, 1);
        if (assignment.side != null) {
            chartBuilder.addShot(assignment.side, seconds);
        }
        TrackedEntity target = shooter.isPlaced() ? targetOf(shooter, shot) : null;
        Fight fight = target == null
                ? fights.ongoingOf(shooter, seconds)
                : exchange(assignment, target.assignment(), shot.weapon(), seconds);
        if (fight != null) {
            fight.addShot(
                    assignment,
                    target == null ? null : (int) Math.round(shooter.distanceTo(target.east, target.north)));
        }
    }

    void hit(Detail.Hit hit, int frame, double seconds) {
        hasHits = true;
        TrackedEntity victim = find(hit.victim(), frame);
        TrackedEntity attacker = find(hit.attacker(), frame);
        if (victim == null || attacker == null || attacker.equals(victim)) {
            return;
        }
        credit(attacker.assignment(), hit.weapon(), tally -> tally.hits++);
        if (attacker.assignment().opposes(victim.assignment()) && victim.isPlaced()) {
            exchange(attacker.assignment(), victim.assignment(), hit.weapon(), seconds)
                    .addHit(attacker.assignment(), rangeOf(hit, victim, attacker));
        }
    }

    void killed(Detail.Killed killed, int frame, double seconds) {
        TrackedEntity victim = find(killed.victim(), frame);
        if (victim == null) {
            return;
        }
        TrackedEntity attacker = find(killed.attacker(), frame);
        Casualty casualty = new Casualty(
                casualties.size(),
                seconds,
                victim,
                attacker,
                killed.weapon(),
                attacker == null ? null : rangeOf(killed, victim, attacker));
        casualties.add(casualty);
        victim.killedAt = seconds;
        casualty.aboard = victim.vehicleAt(seconds, frameSeconds);
        casualty.firedFrom =
                attacker == null || attacker.isVehicle() ? attacker : attacker.vehicleAt(seconds, frameSeconds);
        countLoss(casualty);
        countKill(casualty);
        place(casualty);
    }

    /** In an OCAP file, whoever a shot kills is already dead in its frame. */
    private @Nullable TrackedEntity targetOf(TrackedEntity shooter, Detail.Shot shot) {
        TrackedEntity fallen = ShotTargets.targetOf(shooter, shot.target(), movement.fallen);
        return fallen == null ? ShotTargets.targetOf(shooter, shot.target(), movement.living) : fallen;
    }

    private void countLoss(Casualty casualty) {
        Assignment victim = casualty.victim;
        victim.tallies.forEach(tally -> (casualty.isDeath() ? tally.deaths : tally.vehiclesLost).add(casualty.index));
        if (casualty.isDeath()) {
            heat.add(HeatMaps.Measure.DEATHS, victim.actor, 1);
            chartBuilder.addLoss(requireNonNull(victim.side), casualty.seconds);
            casualty.lastOfSquad = victim.squad != null
                    && victim.actor.isPlaced()
                    && victim.squad.living.stream()
                            .allMatch(member -> casualty.seconds - member.killedAt <= frameSeconds);
        }
    }

    private void countKill(Casualty casualty) {
        Assignment attacker = casualty.attacker;
        if (attacker != null && casualty.cause == Kill.Cause.ENEMY) {
            credit(
                    attacker,
                    casualty.weapon,
                    tally -> (casualty.isDeath() ? tally.kills : tally.vehicleKills).add(casualty.index));
        } else if (attacker != null && casualty.cause == Kill.Cause.FRIENDLY && casualty.isDeath()) {
            credit(attacker, casualty.weapon, tally -> tally.teamKills.add(casualty.index));
        }
    }

    private void place(Casualty casualty) {
        TrackedEntity victim = casualty.victim.actor;
        if (!victim.isPlaced()) {
            return;
        }
        if (victim.life == Life.UNCONSCIOUS && victim.fight != null) {
            // Bleeding out belongs to the fight that gave the wound, and does not prolong it.
            victim.fight.addCasualty(casualty);
        } else if (casualty.attacker != null && casualty.isHostile()) {
            exchange(casualty.attacker, casualty.victim, casualty.weapon, casualty.seconds)
                    .addCasualty(casualty);
        } else if (casualty.cause == Kill.Cause.UNKNOWN && casualty.isDeath()) {
            fights.at(victim.east, victim.north, casualty.seconds).addCasualty(casualty);
        }
    }

    private Fight exchange(Assignment attacker, Assignment target, String weapon, double seconds) {
        if (positionsAtContact.isEmpty()) {
            positionsAtContact.putAll(movement.positionsOfSides());
        }
        movement.idle.settle(seconds);
        return fights.exchange(attacker, target, roster.weapon(weapon), seconds);
    }

    private void credit(Assignment assignment, String weapon, Consumer<Tally> count) {
        assignment.tallies.forEach(count);
        Tally used = roster.weapon(weapon);
        if (used != null) {
            count.accept(used);
            used.entities.add(assignment.actor.id());
        }
    }

    private @Nullable TrackedEntity find(@Nullable Integer id, int frame) {
        TrackedEntity actor = roster.find(id);
        if (actor != null) {
            actor.advanceTo(frame);
        }
        return actor;
    }

    /** As the game gave it, or else from the latest rows. */
    private static @Nullable Integer rangeOf(Detail.Attack attack, TrackedEntity victim, TrackedEntity attacker) {
        Integer centimetres = attack.distance();
        return centimetres == null
                ? Tally.when(victim.isPlaced() && attacker.isPlaced(), attacker.distanceTo(victim.east, victim.north))
                : Tally.when(centimetres >= 0, centimetres / 100.0);
    }
}
