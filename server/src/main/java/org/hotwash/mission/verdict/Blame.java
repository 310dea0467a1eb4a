package org.hotwash.mission.verdict;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import java.util.function.Predicate;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/** Follows a death back to the blow that caused it, from the shots, hits and explosions before it. */
final class Blame {
    /** A death this soon after a hit, and a frame, is not a delayed one. */
    private static final long AT_ONCE_MS = 3_000;

    /** How long someone who stays up, or a vehicle, may take to die of a hit for which the game blames nobody. */
    private static final long BURNING_MS = 120_000;

    /** How long a wound may take to put someone down, or to kill where the game names its attacker. */
    private static final long BLEEDING_MS = 900_000;

    /** Positions may be seconds old, so a round that ends this near counts as having struck. */
    private static final int STRIKING_CENTIMETRES = 1_000;

    /** A vehicle that gets further than this was not disabled. */
    private static final int LIMPING_CENTIMETRES = 30_000;

    /** How far a vehicle's own explosion reaches. */
    private static final int WRECK_CENTIMETRES = 5_000;

    private final Traces traces;
    private final Attacks attacks;
    private final Ordnance ordnance;

    private boolean hasHits;

    Blame(Traces traces, Attacks attacks, Ordnance ordnance) {
        this.traces = traces;
        this.attacks = attacks;
        this.ordnance = ordnance;
    }

    void shot(Event event, Trace named, Detail.Shot reported) {
        Blow shot = attacks.shot(event, named, reported);
        attackerOf(shot).fire(shot);
        ordnance.use(shot);
        Position end = shot.at();
        if (hasHits || end == null) {
            return;
        }
        for (Trace near : traces.standing) {
            Position at = near.position;
            if (at != null
                    && Math.abs(at.east() - end.east()) <= STRIKING_CENTIMETRES
                    && at.distanceTo(end) <= STRIKING_CENTIMETRES
                    && !isOwn(near, attackerOf(shot))) {
                near.suffer(shot.landing(shot.ms(), at).noting(Loss.Note.EARLIER_SHOT));
            }
        }
    }

    /** Null for one that the victim or its own crew dealt. */
    @Nullable
    Blow hit(Event event, Trace victim, @Nullable Trace named, Detail.Hit hit) {
        hasHits = true;
        // A lobby's body deals no blow. The game is only finishing what its player began.
        if (named == null
                || isOwn(victim, named)
                || (named.outOfPlay && hit.weapon().isBlank())) {
            return null;
        }
        Blow blow = attacks.on(victim, event, named, hit.weapon(), hit.distance());
        boolean gone = traces.isGone(named, event.ms());
        blow = gone || ordnance.isMine(hit.weapon()) ? ordnance.placed(blow, gone) : blow;
        victim.suffer(blow);
        return blow;
    }

    /** Fills in what led to it. */
    void explain(Death death, Event event) {
        Trace victim = death.victim;
        Loss.Reported word = requireNonNullElse(death.reported, new Loss.Reported(null, "", null));
        Trace named = traces.find(word.attacker());
        boolean crash = named != null && isCrash(victim, named, word.weapon(), event);
        if (named != null && !crash && !named.equals(victim)) {
            Blow reported = attacks.on(victim, event, named, word.weapon(), word.distance());
            death.blow = blowBehind(reported, victim, named);
            Trace attacker = attackerOf(reported);
            death.underFire = death.ms - death.blow.ms() <= atOnceMs()
                    && (latest(victim, reported::isBySameAs, death.ms - atOnceMs()) != null
                            || aimed(attacker, victim, death.ms - Gunners.FLIGHT_MS));
            Trace vehicle = named.isVehicle ? named : traces.recentRideOf(named);
            Integer apart = vehicle == null ? null : Blow.rangeOf(vehicle.position, victim.position);
            boolean struck = death.blow.notes().contains(Loss.Note.EARLIER_HIT)
                    || latest(victim, reported::isBySameAs, death.ms - atOnceMs()) != null;
            death.beside = apart != null
                            && apart <= WRECK_CENTIMETRES
                            && !struck
                            && !aimed(attacker, victim, death.ms - atOnceMs())
                    ? vehicle
                    : null;
            return;
        }
        death.blameless = true;
        death.cause = crash ? Cause.MISHAP : named == null ? Cause.UNKNOWN : Cause.SELF;
        death.blow = unnamedBlow(death, word.weapon());
        death.underFire = death.blow != null && death.ms - death.blow.ms() <= atOnceMs();
    }

    /** Whether they are the same, or were in one vehicle when the victim fell. */
    private boolean isOwn(Trace victim, Trace attacker) {
        long fell = victim.wasDown() ? victim.downSinceMs : traces.ms;
        Trace vehicle = victim.isVehicle ? victim : traces.rideWhenFelled(victim);
        return victim.equals(attacker)
                || (vehicle != null && vehicle.equals(attacker.isVehicle ? attacker : traces.rideAt(attacker, fell)));
    }

    /** Games blame a crash on the vehicle or its driver. Only a passenger who has just fired may have shot another. */
    private boolean isCrash(Trace victim, Trace named, String weapon, Event event) {
        if (!isOwn(victim, named) || (victim.equals(named) && !victim.isVehicle)) {
            return false;
        }
        return named.isVehicle
                || victim.isVehicle
                || named.isDriver()
                || weapon.isBlank()
                || Attacks.namesVehicle(event, weapon, traces.profileOf(requireNonNull(named.ride)))
                || event.ms() - named.firedMs > atOnceMs();
    }

    /** The game names the attacker of a delayed death, but gives their weapon and place at its end. */
    private Blow blowBehind(Blow reported, Trace victim, Trace named) {
        long now = reported.ms();
        Trace attacker = attackerOf(reported);
        boolean gone = traces.isGone(attacker, now);
        Blow earlier = latest(
                victim,
                blow -> blow.isBySameAs(reported) || Objects.equals(blow.firedFrom(), named.id),
                (victim.wasDown() ? victim.downSinceMs : now) - BLEEDING_MS);
        if (earlier != null && (earlier.weapon().equals(reported.weapon()) || !ordnance.isMine(reported.weapon()))) {
            if (now - earlier.ms() <= atOnceMs() && isHit(earlier) && (gone || ordnance.isMine(earlier.weapon()))) {
                return earlier;
            } else if (now - earlier.ms() <= atOnceMs() && !gone) {
                return isHit(earlier) && reported.weapon().isBlank() ? reported.withWeapon(earlier.weapon()) : reported;
            }
            boolean changedBody = earlier.attacker().entity() != attacker.id && !named.isVehicle;
            if (gone || changedBody || isDelayed(reported, earlier, victim)) {
                Blow blow =
                        isHit(earlier) ? earlier.noting(Loss.Note.EARLIER_HIT) : withLikelyWeapon(earlier, reported);
                return gone || changedBody ? blow.noting(Loss.Note.ATTACKER_GONE) : blow;
            }
        }
        return gone || ordnance.isMine(reported.weapon()) ? ordnance.placed(reported, gone) : reported;
    }

    private boolean isDelayed(Blow reported, Blow earlier, Trace victim) {
        Trace attacker = attackerOf(reported);
        long now = reported.ms();
        if (isHit(earlier) && (victim.wasDown() || reported.weapon().isBlank())) {
            long since = Math.max(now - atOnceMs(), earlier.ms() + 1);
            // A fatal hit often goes unreported, but its round ends at the victim.
            return attacker.shots.stream()
                    .noneMatch(shot -> shot.ms() >= since
                            && (shot.weapon().isBlank() || shot.weapon().equals(reported.weapon()))
                            && requireNonNullElse(Blow.rangeOf(shot.at(), victim.position), 0) <= STRIKING_CENTIMETRES);
        }
        // Grenades are often not among the shots, so another weapon means another blow.
        return attacker.hasFired()
                && (earlier.weapon().isBlank() || earlier.weapon().equals(reported.weapon()))
                && !aimed(attacker, victim, Math.max(now - Gunners.FLIGHT_MS, earlier.ms() + 1));
    }

    /** A shot without a weapon's name was from the vehicle's gun, or else from what the attacker still carries. */
    private Blow withLikelyWeapon(Blow shot, Blow reported) {
        if (!shot.weapon().isBlank()) {
            return shot;
        } else if (Objects.equals(shot.firedFrom(), reported.firedFrom())
                && !reported.weapon().isBlank()) {
            return shot.withWeapon(reported.weapon());
        }
        Trace vehicle = traces.find(shot.firedFrom());
        return vehicle == null
                ? shot
                : shot.withWeapon(traces.profileOf(vehicle).name());
    }

    private @Nullable Blow unnamedBlow(Death death, String weapon) {
        Trace victim = death.victim;
        long now = death.ms;
        Blow hit = latest(victim, Blame::isHit, now - atOnceMs());
        if (hit == null && death.aboard != null) {
            Blow onVehicle = latest(death.aboard, Blame::isHit, now - atOnceMs());
            if (onVehicle != null) {
                return onVehicle.noting(Loss.Note.WITH_VEHICLE);
            }
        }
        Blow blast = hit == null ? ordnance.blastAt(victim.position, now - atOnceMs(), now) : null;
        if (blast != null) {
            // A crash explodes too.
            if (!isOwn(victim, attackerOf(blast))) {
                return blast;
            } else if (!victim.isVehicle && death.aboard == null) {
                return null;
            }
        }
        if (victim.isVehicle) {
            hit = disabling(victim, now);
        } else if (hit == null && victim.wasDown()) {
            long since = victim.downSinceMs - BLEEDING_MS;
            Blow felling = latest(victim, blow -> isHit(blow) && blow.ms() <= victim.downSinceMs + atOnceMs(), since);
            hit = felling == null ? latest(victim, Blame::isHit, since) : felling;
        } else if (hit == null && weapon.isBlank()) {
            hit = latest(victim, Blame::isHit, now - BURNING_MS);
        }
        return hit == null ? null : hit.noting(Loss.Note.EARLIER_HIT);
    }

    /** Rifles go on hitting a vehicle that a rocket has set on fire. An aircraft flies far with a fatal hit. */
    private @Nullable Blow disabling(Trace vehicle, long now) {
        boolean flies = traces.profileOf(vehicle).flies();
        Predicate<Blow> telling = blow -> isHit(blow)
                && (flies
                        || now - blow.ms() <= Gunners.FLIGHT_MS
                        || requireNonNullElse(Blow.rangeOf(blow.at(), vehicle.position), 0) <= LIMPING_CENTIMETRES);
        Blow heavy = latest(
                vehicle,
                telling.and(blow -> blow.firedFrom() != null
                        || Vocabulary.isLauncher(blow.weapon())
                        || ordnance.isMine(blow.weapon())),
                now - BURNING_MS);
        return heavy == null ? latest(vehicle, telling, now - BURNING_MS) : heavy;
    }

    private static @Nullable Blow latest(Trace victim, Predicate<Blow> wanted, long sinceMs) {
        Blow found = null;
        for (Blow blow : victim.blows) {
            found = blow.ms() >= sinceMs && wanted.test(blow) ? blow : found;
        }
        return found;
    }

    private static boolean aimed(Trace attacker, Trace victim, long sinceMs) {
        return attacker.aimedMs(victim.position) >= sinceMs;
    }

    private long atOnceMs() {
        return AT_ONCE_MS + traces.frameMs();
    }

    private static boolean isHit(Blow blow) {
        return !blow.notes().contains(Loss.Note.EARLIER_SHOT);
    }

    private Trace attackerOf(Blow blow) {
        return requireNonNull(traces.find(blow.attacker().entity()));
    }
}
