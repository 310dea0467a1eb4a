package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A squad while the recording is played through. */
final class SquadTally {
    final SideTally side;
    final String name;
    final Tally tally = new Tally();
    final Set<Person> people = new LinkedHashSet<>();
    int index;

    /** Those in it who were alive in the latest frame. */
    final List<TrackedEntity> living = new ArrayList<>();

    /** The most that it has had alive at once. */
    int largest;

    private double spreadSum;
    private int spreadCount;
    private Debrief.@Nullable Spread widest;

    SquadTally(SideTally side, String name) {
        this.side = side;
        this.name = name;
    }

    /** The squads of these, the most numerous first. */
    static List<SquadTally> of(Stream<Assignment> members) {
        Map<SquadTally, Integer> counts = new LinkedHashMap<>();
        members.map(member -> member.squad)
                .filter(Objects::nonNull)
                .forEach(squad -> counts.merge(squad, 1, Integer::sum));
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }

    static List<Integer> indicesOf(List<SquadTally> squads) {
        return squads.stream().map(squad -> squad.index).toList();
    }

    /** Whether its kills would give away one player's. */
    boolean isOnePerson() {
        return people.size() == 1 && people.iterator().next().tally.entities.containsAll(tally.entities);
    }

    void measureSpread(double seconds) {
        List<TrackedEntity> afoot = living.stream()
                .filter(member -> !member.mounted && member.isPlaced())
                .toList();
        if (afoot.size() < 2) {
            return;
        }
        double east = afoot.stream().mapToDouble(member -> member.east).sum() / afoot.size();
        double north = afoot.stream().mapToDouble(member -> member.north).sum() / afoot.size();
        double spread = afoot.stream()
                        .mapToDouble(member -> member.distanceTo(east, north))
                        .sum()
                / afoot.size();
        spreadSum += spread;
        spreadCount++;
        int metres = (int) Math.round(spread);
        if (widest == null || metres > widest.metres()) {
            widest = new Debrief.Spread(seconds, metres, (int) Math.round(east), (int) Math.round(north));
        }
    }

    void forgetSpread() {
        spreadSum = 0;
        spreadCount = 0;
        widest = null;
    }

    @Nullable
    Integer spread() {
        return Tally.when(spreadCount > 0, spreadSum / spreadCount);
    }

    Debrief.@Nullable Spread widest() {
        return widest;
    }
}
