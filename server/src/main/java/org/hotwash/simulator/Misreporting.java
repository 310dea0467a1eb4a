package org.hotwash.simulator;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.verdict.Cause;
import org.jspecify.annotations.Nullable;

/** Tells a battle's deaths as games do. Each habit was seen in a real recording, or in a game's or a mod's source. */
final class Misreporting {
    private static final String CARRIED = "Pistol";

    private final SplittableRandom dice;
    private final Consumer<QuirkyBattle.TrueLoss> truth;
    private final Map<Integer, Profile> profiles = new HashMap<>();
    private final Map<Integer, Profile> told = new HashMap<>();
    private final Map<Integer, Sample> rows = new HashMap<>();
    private final Map<Integer, Integer> gunnersVehicles = new HashMap<>();
    private final Map<Integer, Integer> ridersVehicles = new HashMap<>();
    private final Set<Integer> vehicles = new HashSet<>();
    private final List<Detail> toRepeat = new ArrayList<>();

    Misreporting(long seed, Consumer<QuirkyBattle.TrueLoss> truth) {
        dice = new SplittableRandom(seed);
        this.truth = truth;
    }

    void distort(FrameReport report) {
        follow(report);
        relabel(report);
        List<Event> given = List.copyOf(report.events);
        report.events.clear();
        toRepeat.forEach(report::add);
        toRepeat.clear();
        Set<Integer> hit = new HashSet<>();
        Set<Integer> selfBlamed = new HashSet<>();
        for (Event event : given) {
            Detail detail = event.detail();
            if (detail instanceof Detail.Hit blow) {
                hit.add(blow.victim());
                detail = new Detail.Hit(
                        blow.victim(), vehicleFor(blow.attacker()), blow.weapon(), blow.distance(), blow.part());
            } else if (detail instanceof Detail.Killed killed) {
                truth.accept(truthOf(event.ms(), killed));
                detail = misreport(killed, hit, selfBlamed);
                if (dice.nextInt(5) == 0) {
                    toRepeat.add(new Detail.Killed(killed.victim(), null, "", null));
                }
            }
            report.events.add(new Event(event.frame(), event.ms(), detail));
        }
        // A corpse's position is sometimes lost.
        report.rows.replaceAll(row -> row.life() == Life.DEAD && row.id() % 3 == 0 ? row.at(Position.ORIGIN) : row);
    }

    private void follow(FrameReport report) {
        for (int id : report.removed) {
            told.remove(id);
            rows.remove(id);
        }
        for (ProfileChange change : report.declared) {
            told.put(change.id(), change.applyTo(Profile.BLANK));
            if (change.kind() == Kind.VEHICLE) {
                vehicles.add(change.id());
            }
        }
        Stream.concat(report.declared.stream(), report.changes.stream())
                .forEach(change ->
                        profiles.put(change.id(), change.applyTo(profiles.getOrDefault(change.id(), Profile.BLANK))));
        gunnersVehicles.clear();
        ridersVehicles.clear();
        for (Sample row : report.rows) {
            rows.put(row.id(), row);
            row.crew().forEach(seat -> ridersVehicles.put(seat.unit(), row.id()));
            row.crew().stream()
                    .filter(seat -> seat.role() == Seat.Role.GUNNER)
                    .forEach(seat -> gunnersVehicles.put(seat.unit(), row.id()));
        }
    }

    /** ACE makes the unconscious civilians in groups of their own, and the engine forgets who a corpse was. */
    private void relabel(FrameReport report) {
        report.changes.clear();
        for (Sample row : report.rows) {
            Profile is = requireNonNull(profiles.get(row.id()));
            Profile said = vehicles.contains(row.id())
                    ? is
                    : switch (row.life()) {
                        case ALIVE -> is;
                        case UNCONSCIOUS ->
                            new Profile(is.name(), is.uid(), is.player(), "CIV", "Wounded " + row.id(), is.role());
                        case DEAD -> new Profile("Error: No unit", "", false, "UNKNOWN", "", is.role());
                    };
            if (!said.equals(told.put(row.id(), said))) {
                report.changes.add(
                        ProfileChange.of(row.id(), vehicles.contains(row.id()) ? Kind.VEHICLE : Kind.UNIT, said));
            }
        }
    }

    private QuirkyBattle.TrueLoss truthOf(long ms, Detail.Killed killed) {
        boolean friendly = requireNonNull(profiles.get(killed.victim()))
                .faction()
                .equals(requireNonNull(profiles.get(killed.attacker())).faction());
        return new QuirkyBattle.TrueLoss(
                ms,
                killed.victim(),
                friendly ? Cause.FRIENDLY : Cause.ENEMY,
                killed.attacker(),
                killed.weapon(),
                killed.distance());
    }

    private Detail misreport(Detail.Killed killed, Set<Integer> hit, Set<Integer> selfBlamed) {
        int victim = killed.victim();
        Sample row = requireNonNull(rows.get(victim));
        Integer ride = ridersVehicles.get(victim);
        if (row.life() == Life.UNCONSCIOUS && !hit.contains(victim)) {
            // Bleeding out: blamed on nobody, on the victim, or on the attacker as they are now.
            Sample attacker = rows.get(killed.attacker());
            return switch (attacker == null ? 0 : dice.nextInt(3)) {
                case 0 -> new Detail.Killed(victim, null, "", null);
                case 1 -> new Detail.Killed(victim, victim, "", 0);
                default ->
                    new Detail.Killed(victim, killed.attacker(), CARRIED, (int)
                            requireNonNull(attacker).position().distanceTo(row.position()));
            };
        } else if (vehicles.contains(victim) && hit.contains(victim) && dice.nextBoolean()) {
            selfBlamed.add(victim);
            return new Detail.Killed(victim, victim, "", 0);
        } else if (selfBlamed.contains(ride)) {
            return new Detail.Killed(victim, ride, "", 0);
        } else if (gunnersVehicles.containsKey(killed.attacker()) && hit.contains(victim) && dice.nextBoolean()) {
            return new Detail.Killed(victim, killed.attacker(), CARRIED, killed.distance());
        }
        return new Detail.Killed(
                victim,
                hit.contains(victim) ? vehicleFor(killed.attacker()) : killed.attacker(),
                killed.weapon(),
                killed.distance());
    }

    /** A gunner's vehicle is often named in their place. */
    private @Nullable Integer vehicleFor(@Nullable Integer attacker) {
        return dice.nextBoolean() ? gunnersVehicles.getOrDefault(attacker, attacker) : attacker;
    }
}
