package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.messages.Message;
import org.hotwash.mission.Side;
import org.jspecify.annotations.Nullable;

/**
 * The two alliances that the battle was between.
 *
 * @param main the one with the most players first. There are fewer than two where there was nobody to fight.
 */
record Camps(List<Camp> main) {
    /** A side and its allies. */
    record Camp(List<SideTally> sides) {
        boolean has(@Nullable SideTally side) {
            return side != null && sides.contains(side);
        }

        Message name() {
            return Phrases.list(sides.stream().map(side -> side.name).toList());
        }

        int deaths() {
            return sides.stream().mapToInt(side -> side.tally.deaths.size()).sum();
        }
    }

    static Camps of(Forces roster, double seconds) {
        Map<SideTally, Long> players = roster.people.stream()
                .collect(Collectors.groupingBy(
                        person -> requireNonNull(person.mainAssignment().side), Collectors.counting()));
        List<SideTally> left = roster.sides.stream()
                .filter(side ->
                        !side.tally.entities.isEmpty() && (side.side != Side.CIV || !side.tally.kills.isEmpty()))
                .sorted(Comparator.<SideTally>comparingInt(side -> -side.tally.deaths.size() - side.tally.kills.size())
                        .thenComparingInt(side -> -side.tally.entities.size()))
                .collect(Collectors.toCollection(ArrayList::new));
        List<Camp> main = new ArrayList<>();
        while (!left.isEmpty() && main.size() < 2) {
            SideTally lead = left.get(0);
            // Allies who took no part are not named.
            List<SideTally> sides = left.stream()
                    .filter(side -> side.equals(lead) || roster.areAllies(lead, side, seconds))
                    .toList();
            left.removeAll(sides);
            main.add(new Camp(sides.stream()
                    .filter(side -> side.equals(lead) || side.tally.deaths.size() + side.tally.kills.size() > 0)
                    .toList()));
        }
        main.sort(Comparator.comparingLong(camp -> -camp.sides.stream()
                .mapToLong(side -> players.getOrDefault(side, 0L))
                .sum()));
        return new Camps(List.copyOf(main));
    }

    /** 1 for the first camp, -1 for the second, and 0 for anyone else. */
    int signOf(@Nullable SideTally side) {
        return IntStream.range(0, main.size())
                .filter(i -> main.get(i).has(side))
                .map(i -> 1 - 2 * i)
                .sum();
    }
}
