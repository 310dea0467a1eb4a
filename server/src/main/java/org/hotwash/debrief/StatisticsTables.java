package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.verdict.Cause;

/** Turns the tallies into the debrief's rows. */
record StatisticsTables(Forces roster, Tally.Evidence known, List<Kill> kills, List<Down> downs, boolean hideKills) {
    /** After the engagements have been found. */
    static StatisticsTables of(RecordingPass played, boolean hideKills) {
        List<Kill> kills = played.combat.casualties.stream()
                .map(casualty -> casualty.toKill(hideKills))
                .toList();
        return new StatisticsTables(played.roster, played.evidence(), kills, played.downs.all(), hideKills);
    }

    List<Debrief.Force> sides() {
        return roster.sides.stream().map(this::rowOf).toList();
    }

    private Debrief.Force rowOf(SideTally side) {
        Map<Cause, Integer> causes = new EnumMap<>(Cause.class);
        side.tally.deaths.forEach(death -> causes.merge(kills.get(death).cause(), 1, Integer::sum));
        long players = roster.people.stream()
                .filter(person -> person.assignments.stream().anyMatch(assignment -> side.equals(assignment.side)))
                .count();
        return new Debrief.Force(
                side.side,
                side.name.toString(),
                side.force.colour(),
                side.force.factions(),
                (int) players,
                side.tally.entities.size(),
                Collections.unmodifiableMap(causes),
                side.tally.figures(known, kills, downs, false, true));
    }

    List<Debrief.Squad> squads() {
        return roster.squads.stream()
                .map(squad -> new Debrief.Squad(
                        squad.name,
                        squad.side.side,
                        squad.side.row(),
                        squad.side.name.toString(),
                        squad.side.force.colour(),
                        List.copyOf(squad.tally.entities),
                        squad.people.stream()
                                .map(person -> person.index)
                                .sorted()
                                .toList(),
                        squad.spread(),
                        squad.widest(),
                        squad.tally.figures(known, kills, downs, hideKills && squad.isOnePerson(), true)))
                .toList();
    }

    List<Debrief.Player> players() {
        return roster.people.stream().map(this::rowOf).toList();
    }

    private Debrief.Player rowOf(Person person) {
        Assignment main = person.mainAssignment();
        return new Debrief.Player(
                person.name(),
                person.key(),
                requireNonNull(main.side).side,
                main.side.row(),
                main.squadIndex(),
                main.profile.job(),
                main.profile.unitName(),
                List.copyOf(person.tally.entities),
                person.tally.entities.size() + person.respawns,
                person.tally.figures(known, kills, downs, hideKills, false));
    }

    List<Debrief.Weapon> weapons() {
        return roster.weapons.entrySet().stream()
                .sorted(Comparator.comparingInt(
                        weapon -> -weapon.getValue().kills.size()))
                .map(weapon -> new Debrief.Weapon(
                        weapon.getKey(),
                        hideKills ? List.of() : List.copyOf(weapon.getValue().entities),
                        weapon.getValue().figuresOfWeapon(known, kills)))
                .toList();
    }
}
