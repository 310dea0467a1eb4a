package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.hotwash.mission.Position;
import org.hotwash.mission.verdict.Cause;
import org.hotwash.mission.verdict.Gunners;
import org.hotwash.mission.verdict.Loss;
import org.jspecify.annotations.Nullable;

/** A loss that counts, with what the agenda needs beyond the {@link Kill} that it becomes. */
final class Casualty {
    /** In the list of kills. */
    final int index;

    final double seconds;

    /** When the blow fell, which for one who bled out was earlier. */
    final double struckSeconds;

    final Assignment victim;
    final Cause cause;
    final @Nullable Assignment attacker;
    final String weapon;
    final @Nullable Integer range;
    final @Nullable GroundPoint at;
    final @Nullable GroundPoint from;

    /** Whether the attacker had just fired. */
    final boolean followsShot;

    /** How many shots the attacker had just fired. Null if none of theirs has been recorded. */
    final @Nullable Integer shots;

    /** The vehicles that the victim and the attacker were in. */
    final @Nullable TrackedEntity aboard;

    final @Nullable TrackedEntity firedFrom;

    /** How the victim was last travelling. */
    final Trail.Mode mode;

    /** Whether the game said that the victim led their squad, just before the blow. */
    final boolean led;

    /** How many others of the victim's squad were alive. */
    final int squadLeft;

    /** Whether nobody of the victim's squad was left. */
    boolean lastOfSquad;

    @Nullable
    Integer engagement;

    private final Loss loss;
    private final int lossIndex;

    Casualty(int index, double seconds, Loss loss, int lossIndex, Forces roster) {
        this.index = index;
        this.seconds = seconds;
        this.loss = loss;
        this.lossIndex = lossIndex;
        victim = roster.assignmentOf(loss.victim());
        cause = loss.cause();
        attacker = loss.attacker() == null ? null : roster.assignmentOf(loss.attacker());
        weapon = loss.weapon();
        range = loss.range() == null ? null : Tally.when(true, loss.range() / 100.0);
        at = spotOf(loss.at());
        from = spotOf(loss.from());
        followsShot = attacker != null && (seconds - attacker.actor.firedAt) * 1000 <= Gunners.FLIGHT_MS;
        shots = attacker == null || attacker.actor.burst == 0
                ? null
                : Integer.valueOf(followsShot ? attacker.actor.burst : 0);
        aboard = roster.find(loss.aboard());
        firedFrom = roster.find(loss.firedFrom());
        struckSeconds = loss.blowMs() == null ? seconds : Math.max(0, seconds - (loss.ms() - loss.blowMs()) / 1000.0);
        mode = requireNonNullElse(victim.actor.trail.mode(), Trail.Mode.FOOT);
        Trail.Stretch struck = victim.actor.trail.stretchAt(Math.min(struckSeconds - 1, victim.actor.trail.end()));
        led = (struck == null ? victim : struck.who()).profile.leader();
        squadLeft = victim.squad == null
                ? 0
                : victim.squad.living.size() - (victim.squad.living.contains(victim.actor) ? 1 : 0);
    }

    private static @Nullable GroundPoint spotOf(@Nullable Position position) {
        return position == null ? null : GroundPoint.of(position);
    }

    boolean isDeath() {
        return !victim.actor.isVehicle();
    }

    /** How much it matters, where a death is 1. */
    double weight() {
        if (isDeath()) {
            return 1;
        } else if (victim.side == null) {
            return 0.5;
        }
        return switch (victim.profile.role()) {
            case "heli", "plane", "tank" -> 4;
            case "apc" -> 3;

            default -> 1;
        };
    }

    /** The enemies that each vehicle's crew killed from it, in order of their first kills. */
    static Map<TrackedEntity, List<Casualty>> killsByVehicle(List<Casualty> casualties) {
        return casualties.stream()
                .filter(death -> death.isDeath() && death.isHostile() && death.firedFrom != null)
                .collect(Collectors.groupingBy(
                        death -> requireNonNull(death.firedFrom), LinkedHashMap::new, Collectors.toList()));
    }

    /** Where each victim was, and each attacker within this range. */
    static List<GroundPoint> spotsOf(List<Casualty> casualties, double range) {
        List<GroundPoint> spots = new ArrayList<>();
        for (Casualty casualty : casualties) {
            if (casualty.at != null) {
                spots.add(casualty.at);
                if (casualty.from != null && casualty.range != null && casualty.range < range) {
                    spots.add(casualty.from);
                }
            }
        }
        return spots;
    }

    static long deathsAmong(List<Casualty> casualties) {
        return casualties.stream().filter(Casualty::isDeath).count();
    }

    static long teamKillsAmong(List<Casualty> casualties) {
        return casualties.stream()
                .filter(casualty -> casualty.isDeath() && casualty.cause == Cause.FRIENDLY)
                .count();
    }

    static List<Integer> indicesOf(List<Casualty> casualties) {
        return casualties.stream().map(casualty -> casualty.index).sorted().toList();
    }

    boolean isHostile() {
        return cause == Cause.ENEMY && victim.side != null;
    }

    boolean isNear(Casualty other, double metres) {
        return at != null && other.at != null && at.distanceTo(other.at) <= metres;
    }

    Kill toKill(boolean hideKills) {
        Kill.Party blamed = attacker == null ? null : hideKills ? attacker.anonymous() : attacker.party();
        return new Kill(
                seconds,
                cause,
                victim.party(),
                blamed,
                weapon.isBlank() ? null : weapon,
                range,
                at,
                from,
                engagement,
                loss.notes(),
                lossIndex);
    }
}
