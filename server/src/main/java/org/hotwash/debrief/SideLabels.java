package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.hotwash.messages.Message;

/** The sides' squads and losses, as a sentence has them. */
final class SideLabels {
    private SideLabels() {}

    /** {@code BLUFOR Alpha 1-2}, since both sides often have the same callsigns. */
    static Message squadOf(Assignment assignment) {
        return assignment.side == null
                ? Phrases.text(assignment.profile.name())
                : squadsOf(assignment.side, assignment.squad == null ? List.of() : List.of(assignment.squad));
    }

    /** {@code BLUFOR}, {@code BLUFOR Alpha and Bravo}, or {@code 5 BLUFOR squads}. */
    static Message squadsOf(SideTally side, List<SquadTally> squads) {
        if (squads.isEmpty()) {
            return side.name;
        }
        return squads.size() > 2
                ? Message.of("story.squadCount", "side", side.name).with("count", squads.size())
                : Message.of("story.squads", "side", side.name)
                        .with(
                                "squads",
                                Phrases.names(
                                        squads.stream().map(squad -> squad.name).toList()));
    }

    /** {@code BLUFOR lost 7 (2 to their own side) and 1 vehicle; OPFOR lost 2}, the worst first. */
    static Optional<Message> lossesOf(List<Casualty> casualties) {
        List<Message> losses = bySide(casualties).entrySet().stream()
                .sorted(Comparator.comparingLong(side -> -Casualty.deathsAmong(side.getValue())))
                .map(side -> Message.of("story.lost", "side", side.getKey().name)
                        .with("deaths", Casualty.deathsAmong(side.getValue()))
                        .with("byOwnSide", Casualty.teamKillsAmong(side.getValue()))
                        .with("vehicles", side.getValue().size() - Casualty.deathsAmong(side.getValue())))
                .toList();
        return losses.isEmpty() ? Optional.empty() : Optional.of(Phrases.join("story.semicolon", losses));
    }

    /** Without the vehicles that were nobody's. */
    static SortedMap<SideTally, List<Casualty>> bySide(List<Casualty> casualties) {
        return casualties.stream()
                .filter(casualty -> casualty.victim.side != null)
                .collect(Collectors.groupingBy(
                        casualty -> requireNonNull(casualty.victim.side), TreeMap::new, Collectors.toList()));
    }
}
