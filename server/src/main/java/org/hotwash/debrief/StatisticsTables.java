package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Turns the tallies into the debrief's rows. */
record StatisticsTables(
        Forces roster, SideLabels labels, Tally.Evidence known, List<Kill> kills, List<Down> downs, boolean hideKills) {
    List<Debrief.Force> sides() {
        List<Debrief.Force> rows = new ArrayList<>();
        roster.sides.forEach((side, tally) -> {
            Map<Kill.Cause, Integer> causes = new EnumMap<>(Kill.Cause.class);
            tally.deaths.forEach(death -> causes.merge(kills.get(death).cause(), 1, Integer::sum));
            long players = roster.people.stream()
                    .filter(person -> person.assignments.stream().anyMatch(assignment -> assignment.side == side))
                    .count();
            rows.add(new Debrief.Force(
                    side,
                    labels.nameOf(side),
                    labels.colourOf(side),
                    (int) players,
                    tally.entities.size(),
                    Collections.unmodifiableMap(causes),
                    tally.figures(known, kills, downs, false, true)));
        });
        return List.copyOf(rows);
    }

    List<Debrief.Squad> squads() {
        return roster.squads.stream()
                .map(squad -> new Debrief.Squad(
                        squad.name,
                        squad.side,
                        labels.nameOf(squad.side),
                        labels.colourOf(squad.side),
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
                requireNonNull(main.side),
                main.squadIndex(),
                main.profile.role(),
                List.copyOf(person.tally.entities),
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
