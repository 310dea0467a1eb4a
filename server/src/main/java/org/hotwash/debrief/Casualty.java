package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A death or a wreck, with what the agenda needs beyond the {@link Kill} that it becomes. */
final class Casualty {
    /** About the longest that a missile flies. */
    private static final double FLIGHT_SECONDS = 30;

    /** In the list of kills. */
    final int index;

    final double seconds;
    final Assignment victim;
    final Kill.Cause cause;
    final @Nullable Assignment attacker;
    final String weapon;
    final @Nullable Integer range;
    final @Nullable GroundPoint at;
    final @Nullable GroundPoint from;

    /** Whether the attacker had just fired. */
    final boolean followsShot;

    /** The vehicles that the victim and the attacker were in. */
    @Nullable
    TrackedEntity aboard;

    @Nullable
    TrackedEntity firedFrom;

    /** Whether nobody of the victim's squad was left. */
    boolean lastOfSquad;

    @Nullable
    Integer engagement;

    /** The attacker may be the victim, or unknown. */
    Casualty(
            int index,
            double seconds,
            TrackedEntity fallen,
            @Nullable TrackedEntity blamed,
            String weapon,
            @Nullable Integer range) {
        this.index = index;
        this.seconds = seconds;
        this.weapon = weapon;
        victim = fallen.assignment();
        cause = causeOf(fallen, blamed);
        attacker = blamed == null || cause == Kill.Cause.SELF ? null : blamed.assignment();
        this.range = attacker == null ? null : range;
        at = fallen.spotIfPlaced();
        followsShot = blamed != null && seconds - blamed.firedAt <= FLIGHT_SECONDS;
        from = attacker == null ? null : attacker.actor.spotIfPlaced();
    }

    private static Kill.Cause causeOf(TrackedEntity fallen, @Nullable TrackedEntity blamed) {
        if (blamed == null) {
            return Kill.Cause.UNKNOWN;
        } else if (blamed.equals(fallen)) {
            return Kill.Cause.SELF;
        } else if (blamed.isVehicle()) {
            return Kill.Cause.VEHICLE;
        }
        return blamed.assignment().side == fallen.assignment().side ? Kill.Cause.FRIENDLY : Kill.Cause.ENEMY;
    }

    boolean isDeath() {
        return !victim.actor.isVehicle();
    }

    /** Games count a parachute as a vehicle, and some destroy it on landing. */
    boolean isWreck() {
        return !isDeath() && !victim.profile.role().equals("parachute");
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
            case "parachute" -> 0;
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

    /** Games blame a crash on the driver. */
    boolean isCrash() {
        return !isHostile() && firedFrom != null && firedFrom.equals(isDeath() ? aboard : victim.actor);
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

    boolean isHostile() {
        return attacker != null && attacker.opposes(victim);
    }

    boolean isNear(Casualty other, double metres) {
        return at != null && other.at != null && at.distanceTo(other.at) <= metres;
    }

    Kill toKill(boolean hideKills) {
        Kill.Party blamed = attacker == null ? null : hideKills ? attacker.anonymous() : attacker.party();
        return new Kill(
                seconds, cause, victim.party(), blamed, weapon.isBlank() ? null : weapon, range, at, from, engagement);
    }
}
