package org.hotwash.debrief;

import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.hotwash.mission.Entity;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Side;
import org.jspecify.annotations.Nullable;

/** Everyone in a recording: its units and vehicles, and the people, squads, sides and weapons behind them. */
final class Forces {
    private static final Comparator<String> ALPHABET =
            String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder());

    final Map<Side, Tally> sides = new EnumMap<>(Side.class);
    final Map<String, Tally> weapons = new TreeMap<>(ALPHABET);
    final List<Person> people;
    final List<SquadTally> squads;

    private final MissionInfo mission;
    private final Map<Integer, TrackedEntity> actors = new LinkedHashMap<>();
    private final Map<List<String>, Person> peopleByIdentity = new LinkedHashMap<>();
    private final Map<List<Object>, SquadTally> squadsByName = new LinkedHashMap<>();
    private final Map<String, Set<String>> uidsOfNames = new HashMap<>();

    Forces(MissionInfo mission, List<Entity> entities) {
        this.mission = mission;
        entities.stream()
                .flatMap(entity -> entity.profiles().stream())
                .map(Entity.Change::profile)
                .filter(is -> is.player() && !is.uid().isEmpty())
                .forEach(is -> uidsOfNames
                        .computeIfAbsent(is.name(), name -> new HashSet<>())
                        .add(is.uid()));
        for (Entity entity : entities) {
            TrackedEntity actor = new TrackedEntity(entity);
            actors.put(entity.id(), actor);
            for (Entity.Change change : entity.profiles()) {
                actor.assignments.add(actor.isVehicle() ? parked(actor, change.profile()) : enlist(actor, change));
            }
        }
        people = peopleByIdentity.values().stream()
                .sorted(Comparator.comparing(Person::name, ALPHABET))
                .toList();
        squads = squadsByName.values().stream()
                .sorted(Comparator.<SquadTally, Side>comparing(squad -> squad.side)
                        .thenComparing(squad -> squad.name, ALPHABET))
                .toList();
        IntStream.range(0, people.size()).forEach(i -> people.get(i).index = i);
        IntStream.range(0, squads.size()).forEach(i -> squads.get(i).index = i);
    }

    /** Null for an id that was never declared. */
    @Nullable
    TrackedEntity find(@Nullable Integer id) {
        return actors.get(id);
    }

    Collection<TrackedEntity> actors() {
        return actors.values();
    }

    /** Null if the weapon has no name. */
    @Nullable
    Tally weapon(String name) {
        return name.isBlank() ? null : weapons.computeIfAbsent(name, absent -> new Tally());
    }

    /** Gives a vehicle to the side and squad of one of its crew. */
    void crew(TrackedEntity vehicle, Assignment member) {
        Assignment now = vehicle.assignment();
        if (now.side != member.side || !Objects.equals(now.squad, member.squad)) {
            vehicle.crewed = assignment(vehicle, now.profile, member.side, member.squad, null);
        }
    }

    private Assignment parked(TrackedEntity vehicle, Profile is) {
        Side side = mission.sideOf(is.faction());
        // Games call whatever is empty civilian.
        return assignment(vehicle, is, side == Side.CIV ? null : side, null, null);
    }

    private Assignment enlist(TrackedEntity unit, Entity.Change change) {
        Profile is = change.profile();
        Side side = mission.sideOf(is.faction());
        SquadTally squad = is.group().isBlank()
                ? null
                : squadsByName.computeIfAbsent(List.of(side, is.group()), key -> new SquadTally(side, is.group()));
        Person person = is.player() ? personOf(is) : null;
        Assignment assignment = assignment(unit, is, side, squad, person);
        assignment.tallies.forEach(tally -> tally.entities.add(unit.id()));
        if (person != null) {
            person.noteName(is.name(), change.frame());
            person.assignments.add(assignment);
            if (squad != null) {
                squad.people.add(person);
            }
        }
        return assignment;
    }

    /** A game may learn a player's UID only some time after their name. */
    private Person personOf(Profile is) {
        Set<String> known = uidsOfNames.getOrDefault(is.name(), Set.of());
        String uid = is.uid().isEmpty() && known.size() == 1 ? known.iterator().next() : is.uid();
        return peopleByIdentity.computeIfAbsent(
                List.of(uid, uid.isEmpty() ? is.name() : ""), identity -> new Person(uid));
    }

    private Assignment assignment(
            TrackedEntity actor, Profile is, @Nullable Side side, @Nullable SquadTally squad, @Nullable Person person) {
        Assignment assignment = new Assignment(actor, is, side, squad, person);
        if (side != null) {
            assignment.tallies.add(sides.computeIfAbsent(side, absent -> new Tally()));
        }
        if (squad != null) {
            assignment.tallies.add(squad.tally);
        }
        if (person != null) {
            assignment.tallies.add(person.tally);
        }
        return assignment;
    }
}
