package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;
import org.hotwash.mission.Seat;
import org.hotwash.mission.verdict.Cause;
import org.hotwash.mission.verdict.Gunners;
import org.hotwash.mission.verdict.Loss;
import org.jspecify.annotations.Nullable;

/** Follows the shots, hits and losses: counts each for whom it concerns, and hands it to the fights. */
final class Combat {
    /** One that the game reported. */
    record Explosion(double seconds, GroundPoint at) {}

    private static final double CONTACT_SECONDS = 10;

    final List<Casualty> casualties = new ArrayList<>();
    final Fights fights = new Fights();
    /** In order of time: each hit and kill, and of a unit's aimed shots one every few seconds. */
    final List<Contact> contacts = new ArrayList<>();

    final List<Explosion> explosions = new ArrayList<>();

    boolean hasShots;
    boolean hasHits;

    final FireLogBuilder log;
    final Forces roster;
    private final RowTracker rows;
    private final HeatMapBuilder heat;
    private final ChartBuilder chartBuilder;
    private final double frameSeconds;

    Combat(Forces roster, RowTracker rows, HeatMapBuilder heat, ChartBuilder chartBuilder, double frameSeconds) {
        this.roster = roster;
        log = new FireLogBuilder(roster);
        this.rows = rows;
        this.heat = heat;
        this.chartBuilder = chartBuilder;
        this.frameSeconds = frameSeconds;
    }

    void shot(Detail.Shot shot, Event event, double seconds) {
        TrackedEntity shooter = findAttacker(shot.shooter(), event.frame(), seconds);
        if (shooter == null) {
            return;
        }
        hasShots = true;
        shooter.burst = (seconds - shooter.firedAt) * 1000 <= Gunners.FLIGHT_MS ? shooter.burst + 1 : 1;
        shooter.firedAt = seconds;
        Assignment assignment = shooter.assignment();
        credit(assignment, shot.weapon(), tally -> tally.shots++);
        heat.add(HeatMaps.Measure.FIRE, shooter, 1);
        if (assignment.side == null) {
            return;
        }
        chartBuilder.addShot(assignment.side, seconds);
        TrackedEntity target = shooter.isPlaced() ? targetOf(shooter, shot, event.ms()) : null;
        log.add(
                FireLog.Kind.SHOT,
                seconds,
                event.frame(),
                assignment,
                target == null ? null : target.assignment(),
                shot.weapon(),
                target == null ? null : shooter.rangeTo(target),
                false);
        Fight fight = target == null
                ? fights.ongoingOf(shooter, seconds)
                : exchange(assignment, target.assignment(), shot.weapon(), seconds, false);
        if (fight != null) {
            fight.addShot(assignment, target == null ? null : shooter.rangeTo(target));
        }
    }

    void missShots(int id, int frame) {
        TrackedEntity shooter = find(id, frame);
        if (shooter != null) {
            shooter.assignment().tallies.forEach(tally -> tally.missesShots = true);
        }
    }

    void hit(Detail.Hit hit, Event event, double seconds) {
        hasHits = true;
        TrackedEntity victim = find(hit.victim(), event.frame());
        TrackedEntity attacker = findAttacker(hit.attacker(), event.frame(), seconds);
        if (victim == null) {
            return;
        }
        if (attacker == null || attacker.equals(victim) || Objects.equals(hit.attacker(), hit.victim())) {
            wound(victim, null, hit, seconds);
            return;
        }
        wound(victim, attacker, hit, seconds);
        log.add(
                FireLog.Kind.HIT,
                seconds,
                event.frame(),
                attacker.assignment(),
                victim.assignment(),
                hit.weapon(),
                rangeOf(hit, victim, attacker),
                false);
        credit(attacker.assignment(), hit.weapon(), tally -> tally.hits++);
        if (roster.areEnemies(attacker.assignment(), victim.assignment(), event.ms()) && victim.isPlaced()) {
            exchange(attacker.assignment(), victim.assignment(), hit.weapon(), seconds, true)
                    .addHit(attacker.assignment(), rangeOf(hit, victim, attacker));
        }
    }

    private static void wound(TrackedEntity victim, @Nullable TrackedEntity attacker, Detail.Hit hit, double seconds) {
        Person person = victim.assignment().person;
        if (person != null && victim.life != Life.DEAD) {
            person.wounds.add(new Wounding(
                    seconds,
                    victim.assignment(),
                    attacker == null ? null : attacker.assignment(),
                    hit.weapon(),
                    attacker == null ? null : rangeOf(hit, victim, attacker),
                    victim.spotIfPlaced(),
                    attacker == null ? null : attacker.spotIfPlaced()));
        }
    }

    /** One that counts. */
    void lose(Loss loss, int lossIndex, double seconds) {
        Casualty casualty = new Casualty(casualties.size(), seconds, loss, lossIndex, roster);
        casualties.add(casualty);
        Assignment victim = casualty.victim;
        victim.actor.killedAt = seconds;
        if (casualty.attacker != null) {
            log.add(
                    FireLog.Kind.KILL,
                    seconds,
                    loss.frame(),
                    casualty.attacker,
                    victim,
                    casualty.weapon,
                    casualty.range,
                    loss.blowMs() != null);
        }
        victim.tallies.forEach(tally -> tally.of(requireNonNull(loss.debit())).add(casualty.index));
        Loss.Figure credit = loss.credit();
        if (credit != null) {
            credit(
                    requireNonNull(casualty.attacker),
                    casualty.weapon,
                    tally -> tally.of(credit).add(casualty.index));
        }
        if (casualty.isDeath()) {
            heat.add(HeatMaps.Measure.DEATHS, victim.actor, 1);
            chartBuilder.addLoss(requireNonNull(victim.side), seconds);
            casualty.lastOfSquad = victim.squad != null
                    && victim.actor.isPlaced()
                    && victim.squad.living.stream().allMatch(member -> seconds - member.killedAt <= frameSeconds);
        }
        if (victim.actor.isPlaced() && casualty.at != null) {
            place(casualty, loss.blowMs() != null);
        }
    }

    /** In an OCAP file, whoever a shot kills is already dead in its frame. */
    private @Nullable TrackedEntity targetOf(TrackedEntity shooter, Detail.Shot shot, long ms) {
        Predicate<Assignment> isEnemy = other -> roster.areEnemies(shooter.assignment(), other, ms);
        TrackedEntity fallen = ShotTargets.targetOf(shooter, shot.target(), rows.fallen, isEnemy);
        return fallen == null ? ShotTargets.targetOf(shooter, shot.target(), rows.living, isEnemy) : fallen;
    }

    private void place(Casualty casualty, boolean delayed) {
        TrackedEntity victim = casualty.victim.actor;
        if (!casualty.victim.isCombatant()) {
            return;
        }
        if ((delayed || victim.life == Life.UNCONSCIOUS) && victim.fight != null) {
            // Bleeding out belongs to the fight that gave the wound, and does not prolong it.
            victim.fight.addCasualty(casualty);
        } else if (casualty.attacker != null && casualty.isHostile()) {
            exchange(casualty.attacker, casualty.victim, casualty.weapon, casualty.seconds, true)
                    .addCasualty(casualty);
        } else if (casualty.cause == Cause.UNKNOWN && casualty.isDeath()) {
            fights.at(victim.east, victim.north, casualty.seconds).addCasualty(casualty);
        }
    }

    private Fight exchange(Assignment attacker, Assignment target, String weapon, double seconds, boolean struck) {
        Contact contact = Contact.of(seconds, attacker, target, struck);
        if (struck || seconds - attacker.actor.aimedAt >= CONTACT_SECONDS) {
            attacker.actor.aimedAt = seconds;
            contacts.add(contact);
        }
        rows.idle.settle(seconds);
        return fights.exchange(contact, roster.weapon(weapon));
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

    /** A vehicle's fire is its gunner's. */
    private @Nullable TrackedEntity findAttacker(@Nullable Integer id, int frame, double seconds) {
        TrackedEntity named = find(id, frame);
        if (named == null || named.crew.isEmpty()) {
            return named;
        }
        Map<Integer, TrackedEntity> living = new HashMap<>();
        for (Seat seat : named.crew) {
            TrackedEntity member = find(seat.unit(), frame);
            if (member != null && member.life != Life.DEAD && member.assignment().side != null) {
                living.put(seat.unit(), member);
            }
        }
        List<Seat> crew = named.crew.stream()
                .filter(seat -> living.containsKey(seat.unit()))
                .toList();
        return living.getOrDefault(
                Gunners.of(crew, unit -> Math.round((seconds - requireNonNull(living.get(unit)).firedAt) * 1000)),
                named);
    }

    /** As the game gave it, or else from the latest rows. */
    private static @Nullable Integer rangeOf(Detail.Attack attack, TrackedEntity victim, TrackedEntity attacker) {
        Integer centimetres = attack.distance();
        return centimetres == null
                ? Tally.when(victim.isPlaced() && attacker.isPlaced(), attacker.distanceTo(victim.east, victim.north))
                : Tally.when(centimetres >= 0, centimetres / 100.0);
    }
}
