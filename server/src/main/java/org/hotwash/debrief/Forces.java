package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Faction;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Side;
import org.hotwash.mission.verdict.Lineup;
import org.hotwash.mission.verdict.Loss;
import org.hotwash.mission.verdict.Relation;
import org.hotwash.mission.verdict.Relations;
import org.hotwash.mission.verdict.Spell;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.Manifest;
import org.jspecify.annotations.Nullable;

/** Everyone in a recording: its units and vehicles, and the people, squads, sides and weapons behind them. */
final class Forces {
    private static final Comparator<String> ALPHABET =
            String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder());

    final List<SideTally> sides = new ArrayList<>();
    final Map<String, Tally> weapons = new TreeMap<>(ALPHABET);
    List<Person> people = List.of();
    List<SquadTally> squads = List.of();

    private final MissionInfo mission;
    private final long firstMs;
    private final Relations relations;
    private final Map<Integer, TrackedEntity> actors = new LinkedHashMap<>();
    private final Map<Integer, Person> peopleByNumber = new LinkedHashMap<>();
    private final Map<List<Object>, SquadTally> squadsByName = new LinkedHashMap<>();

    Forces(Manifest manifest, List<Entity> entities, Verdicts verdicts) {
        mission = manifest.mission();
        firstMs = manifest.firstMs();
        relations = new Relations(mission, verdicts.relations());
        verdicts.forces()
                .forEach(force -> sides.add(new SideTally(
                        sides.size(),
                        force,
                        verdicts.forces().stream()
                                        .filter(other -> other.side() == force.side())
                                        .count()
                                > 1)));
        enlist(entities, verdicts, -1);
    }

    /** Adds the entities and spells that are new. False if the verdicts now say otherwise of any time up to this frame. */
    boolean enlist(List<Entity> entities, Verdicts verdicts, int playedFrame) {
        Lineup lineup = new Lineup(verdicts, entities);
        entities.forEach(entity -> actors.computeIfAbsent(entity.id(), absent -> new TrackedEntity(entity)));
        // Units first, since a vehicle joins a squad and founds none.
        for (Kind kind : List.of(Kind.UNIT, Kind.VEHICLE)) {
            for (Entity entity : entities) {
                if (entity.kind() == kind && !enlist(entity, lineup, playedFrame)) {
                    return false;
                }
            }
        }
        people = peopleByNumber.values().stream()
                .sorted(Comparator.comparing(Person::name, ALPHABET))
                .toList();
        squads = squadsByName.values().stream()
                .sorted(Comparator.<SquadTally, SideTally>comparing(squad -> squad.side)
                        .thenComparing(squad -> squad.name, ALPHABET))
                .toList();
        IntStream.range(0, people.size()).forEach(i -> people.get(i).index = i);
        IntStream.range(0, squads.size()).forEach(i -> squads.get(i).index = i);
        return true;
    }

    private boolean enlist(Entity entity, Lineup lineup, int playedFrame) {
        TrackedEntity actor = requireNonNull(find(entity.id()));
        List<Spell> spells = lineup.spellsOf(entity);
        for (int i = 0; i < spells.size(); i++) {
            Lineup.Member member = lineup.of(entity, spells.get(i));
            if (i < actor.assignments.size()) {
                if (!actor.assignments.get(i).spell.equals(member.spell())
                        || !actor.assignments.get(i).profile.equals(member.profile())) {
                    return false;
                }
            } else if (entity.hasRows()
                    && (i == 0 ? entity.firstFrame() : member.spell().frame()) <= playedFrame
                    && playedFrame >= 0) {
                return false;
            } else {
                actor.assignments.add(enlist(actor, member));
            }
        }
        return spells.size() == actor.assignments.size();
    }

    /** Null for an id that was never declared. */
    @Nullable
    TrackedEntity find(@Nullable Integer id) {
        return actors.get(id);
    }

    Assignment assignmentOf(Loss.Party party) {
        return requireNonNull(find(party.entity())).assignmentAt(party.frame());
    }

    Stream<Tally> tallies() {
        return Stream.of(
                        sides.stream().map(side -> side.tally),
                        squads.stream().map(squad -> squad.tally),
                        people.stream().map(person -> person.tally),
                        weapons.values().stream())
                .flatMap(some -> some);
    }

    Collection<TrackedEntity> actors() {
        return actors.values();
    }

    /** Null if the weapon has no name. */
    @Nullable
    Tally weapon(String name) {
        return name.isBlank() ? null : weapons.computeIfAbsent(name, absent -> new Tally());
    }

    boolean areEnemies(Assignment one, Assignment other, long ms) {
        return one.isCombatant()
                && other.isCombatant()
                && !relations.allied(one.profile.faction(), other.profile.faction(), ms);
    }

    /** A side is its own ally. */
    boolean areAllies(SideTally one, SideTally other, double seconds) {
        return relations.allied(
                one.force.factions().get(0), other.force.factions().get(0), firstMs + Math.round(seconds * 1000));
    }

    /** The pairs of different sides whose factions were allied at any time. */
    List<List<Side>> allies(Verdicts verdicts) {
        return verdicts.relations().stream()
                .filter(Relation::allied)
                .map(relation -> Stream.of(relation.faction(), relation.other())
                        .map(mission::sideOf)
                        .sorted()
                        .toList())
                .filter(pair -> pair.get(0) != pair.get(1))
                .distinct()
                .toList();
    }

    /** Of a faction that an event names. Null for a key that names nobody, as {@code UNKNOWN} does. */
    @Nullable
    SideTally sideOf(String faction) {
        Side side = mission.sideOf(faction);
        Optional<Faction> declared = mission.factions().stream()
                .filter(is -> is.key().equals(faction))
                .findFirst();
        if (side == Side.CIV && !faction.equals("CIV") && declared.isEmpty()) {
            return null;
        }
        return sides.stream()
                .filter(row -> row.force.factions().contains(faction))
                .findFirst()
                .or(() -> sides.stream()
                        .filter(row -> row.side == side && declared.isEmpty())
                        .findFirst())
                .orElseGet(() -> new SideTally(
                        null,
                        new Verdicts.Force(
                                side, declared.map(Faction::name).orElse(""), side.colour(), List.of(faction)),
                        false));
    }

    private Assignment enlist(TrackedEntity actor, Lineup.Member member) {
        Profile is = member.profile();
        SideTally side = member.force() == null ? null : sides.get(member.force());
        if (side == null || actor.isVehicle()) {
            return new Assignment(
                    actor, member, side, side == null ? null : squadsByName.get(List.of(side, is.group())), null);
        }
        SquadTally squad = is.group().isBlank()
                ? null
                : squadsByName.computeIfAbsent(List.of(side, is.group()), key -> new SquadTally(side, is.group()));
        Integer number = member.spell().person();
        Person person = number == null ? null : peopleByNumber.computeIfAbsent(number, absent -> new Person());
        Assignment assignment = new Assignment(actor, member, side, squad, person);
        assignment.tallies.forEach(tally -> tally.entities.add(actor.id()));
        if (person != null) {
            person.play(assignment);
            if (squad != null) {
                squad.people.add(person);
            }
        }
        return assignment;
    }
}
