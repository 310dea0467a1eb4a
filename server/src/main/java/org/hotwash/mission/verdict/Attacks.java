package org.hotwash.mission.verdict;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Blow} of a reported shot, hit or kill: it finds who worked a vehicle's gun, and names that gun. */
final class Attacks {
    private static final int COLLISION_CENTIMETRES = 1_500;

    /** Further than anyone hits with a rifle from a car, a boat or a helicopter. */
    private static final int FIRING_FROM_A_SEAT_CENTIMETRES = 60_000;

    private static final Set<String> CLOSED_IN = Set.of("tank", "apc", "plane");

    private final Traces traces;

    /** OCAP's files name no weapon for a shot. There, a mounted gun goes by the name of its vehicle. */
    private boolean shotsHaveWeapons;

    Attacks(Traces traces) {
        this.traces = traces;
    }

    Blow shot(Event event, Trace named, Detail.Shot shot) {
        shotsHaveWeapons |= !shot.weapon().isBlank();
        Trace shooter = named.isVehicle ? requireNonNullElse(gunnerOf(named, event.ms(), null), named) : named;
        return blow(event, shooter, shot.weapon(), shot.target(), null, List.of());
    }

    Blow on(Trace victim, Event event, Trace named, String weapon, @Nullable Integer distance) {
        long now = event.ms();
        Integer range = distance != null && distance >= 0 ? distance : Blow.rangeOf(named.position, victim.position);
        Trace vehicle = named.isVehicle ? named : traces.rideOf(named);
        if (vehicle == null || Vocabulary.isMine(weapon)) {
            return blow(event, named, weapon, victim.position, range, List.of());
        }
        Profile machine = traces.profileOf(vehicle);
        boolean namesVehicle = namesVehicle(event, weapon, machine);
        boolean firedLately = now - named.firedMs <= Gunners.FLIGHT_MS;
        Trace gunner = gunnerOf(vehicle, now, victim.position);
        boolean gunFired = gunner != null && now - gunner.aimedMs(victim.position) <= Gunners.FLIGHT_MS;
        boolean drives = named.isVehicle || (named.isDriver() && !machine.role().startsWith("static"));
        if (drives
                && !firedLately
                && !gunFired
                && range != null
                && range <= COLLISION_CENTIMETRES
                && (namesVehicle || !shotsHaveWeapons)) {
            Trace driver = named.isVehicle ? requireNonNullElse(driverOf(named), named) : named;
            return blow(event, driver, machine.name(), victim.position, range, List.of(Loss.Note.COLLISION));
        }
        // Arma names the driver or the commander for a shot that came from the turret.
        boolean forGunner = !firedLately && (namesVehicle ? gunFired || drives : gunFired && drives);
        if (gunner != null && !gunner.equals(named) && (named.isVehicle || forGunner)) {
            String gun = weapon.isBlank() || !(namesVehicle || named.isVehicle) ? gunOf(gunner, machine, now) : weapon;
            return blow(event, gunner, gun, victim.position, range, List.of(Loss.Note.GUNNER));
        } else if (named.isVehicle) {
            return blow(event, named, weapon.isBlank() ? machine.name() : weapon, victim.position, range, List.of());
        }
        boolean carried = shotsHaveWeapons
                ? firedLately
                        && named.shots.stream().noneMatch(shot -> shot.weapon().equals(weapon))
                : firedLately || !named.hasFired();
        return !namesVehicle && carried && worksAGun(named, machine, range)
                ? blow(event, named, gunOf(named, machine, now), victim.position, range, List.of(Loss.Note.MOUNTED_GUN))
                : blow(event, named, weapon, victim.position, range, List.of());
    }

    /** Whether the game gave no weapon but the vehicle, or one that is the vehicle's. */
    static boolean namesVehicle(Event event, String weapon, Profile vehicle) {
        return weapon.isBlank()
                || weapon.contains(vehicle.name())
                || (event.detail() instanceof Detail.Attack attack
                        && attack.mount().contains(vehicle.name()));
    }

    private Blow blow(
            Event event,
            Trace attacker,
            String weapon,
            @Nullable Position at,
            @Nullable Integer range,
            List<Loss.Note> notes) {
        Profile profile = traces.profileOf(attacker);
        Trace vehicle = attacker.isVehicle ? attacker : traces.rideOf(attacker);
        return new Blow(
                event.ms(),
                new Loss.Party(attacker.id, event.frame()),
                profile.player() ? profile.person() : "",
                vehicle == null ? null : vehicle.id,
                weapon,
                attacker.position,
                at,
                range,
                notes);
    }

    private @Nullable Trace gunnerOf(Trace vehicle, long now, @Nullable Position target) {
        return traces.ms - vehicle.aboardMs > Gunners.FLIGHT_MS
                ? null
                : traces.find(Gunners.of(
                        vehicle.crew,
                        unit -> now - requireNonNull(traces.find(unit)).aimedMs(target)));
    }

    private @Nullable Trace driverOf(Trace vehicle) {
        Trace first =
                vehicle.aboardMs == traces.ms ? traces.find(vehicle.crew.get(0).unit()) : null;
        return first != null && first.isDriver() ? first : null;
    }

    /** Without seats, a crew is listed with its driver and gunner first. */
    private static boolean worksAGun(Trace unit, Profile vehicle, @Nullable Integer range) {
        boolean far = range != null
                && range > (Vocabulary.hasGun(vehicle) ? COLLISION_CENTIMETRES : FIRING_FROM_A_SEAT_CENTIMETRES);
        return switch (unit.seat) {
            case GUNNER -> true;
            case PASSENGER -> false;
            default ->
                vehicle.role().startsWith("static")
                        || (unit.placeAboard <= 1 && (far || CLOSED_IN.contains(vehicle.role())));
        };
    }

    private static String gunOf(Trace gunner, Profile vehicle, long now) {
        Blow last = now - gunner.firedMs <= Gunners.FLIGHT_MS ? gunner.shots.peekLast() : null;
        return last == null || last.weapon().isBlank() ? vehicle.name() : last.weapon();
    }
}
