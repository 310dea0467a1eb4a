package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Fire in one place with no long lull in it, or several such joined. Those that matter become engagements. */
final class Fight {

    /** What one unit or vehicle did and suffered in it. */
    static final class Share {
        int shots;
        int hits;
        /** Shots, hits and kills, given or taken. */
        int exchanges;
        /** Kills, given or taken. */
        int kills;

        /** Capped, so that one minigun does not make its crew the heart of a battle. */
        int involvement() {
            return Math.min(exchanges, WEIGHT_OF_A_KILL / 2) + kills * WEIGHT_OF_A_KILL;
        }
    }

    private static final int WEIGHT_OF_A_KILL = 40;

    final PointSpread middle = new PointSpread();
    private final PointSpread losses = new PointSpread();
    /** Where those stood who fired and were fired at. */
    final PointSpread ground = new PointSpread();

    final Map<Assignment, Share> shares = new LinkedHashMap<>();
    final Set<Tally> weapons = new HashSet<>();
    final List<Casualty> casualties = new ArrayList<>();
    /** How many there were at each range. */
    final SortedMap<Integer, Integer> strikeRanges = new TreeMap<>();

    final SortedMap<Integer, Integer> shotRanges = new TreeMap<>();
    final Set<SideTally> firing = new TreeSet<>();
    double start;
    double end;
    int aimedShots;
    int hits;

    @Nullable
    Contact opening;

    Fight(double start) {
        this.start = start;
        end = start;
    }

    Share shareOf(Assignment assignment) {
        return shares.computeIfAbsent(assignment, absent -> new Share());
    }

    /** The range is null for a shot that was meant for nobody. */
    void addShot(Assignment shooter, @Nullable Integer range) {
        shareOf(shooter).shots++;
        if (range != null) {
            aimedShots++;
            firing.add(requireNonNull(shooter.side));
            shotRanges.merge(range, 1, Integer::sum);
        }
    }

    void addHit(Assignment attacker, @Nullable Integer range) {
        hits++;
        shareOf(attacker).hits++;
        if (range != null) {
            strikeRanges.merge(range, 1, Integer::sum);
        }
    }

    /** The victim must have a position. */
    void addCasualty(Casualty casualty) {
        casualties.add(casualty);
        losses.add(requireNonNull(casualty.at));
        shareOf(casualty.victim).kills++;
        if (casualty.attacker != null && casualty.isHostile()) {
            shareOf(casualty.attacker).kills++;
            if (casualty.range != null) {
                strikeRanges.merge(casualty.range, 1, Integer::sum);
            }
        }
    }

    Fight copy() {
        Fight copy = new Fight(start);
        copy.absorb(this);
        return copy;
    }

    void absorb(Fight other) {
        if (opening == null || (other.opening != null && other.opening.seconds() < opening.seconds())) {
            opening = other.opening;
        }
        start = Math.min(start, other.start);
        end = Math.max(end, other.end);
        middle.add(other.middle);
        ground.add(other.ground);
        losses.add(other.losses);
        other.shares.forEach((assignment, share) -> {
            Share own = shareOf(assignment);
            own.shots += share.shots;
            own.hits += share.hits;
            own.exchanges += share.exchanges;
            own.kills += share.kills;
        });
        weapons.addAll(other.weapons);
        firing.addAll(other.firing);
        casualties.addAll(other.casualties);
        other.strikeRanges.forEach((range, count) -> strikeRanges.merge(range, count, Integer::sum));
        other.shotRanges.forEach((range, count) -> shotRanges.merge(range, count, Integer::sum));
        aimedShots += other.aimedShots;
        hits += other.hits;
    }

    /** Where the losses were, since a machine gun's long bursts pull the middle of the fire far from them. */
    GroundPoint centre() {
        return (losses.isEmpty() ? middle : losses).centre();
    }

    Set<SideTally> sides() {
        return shares.keySet().stream()
                .map(assignment -> assignment.side)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    Set<SquadTally> squads() {
        return shares.keySet().stream()
                .map(assignment -> assignment.squad)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    Engagement.@Nullable Ranges ranges() {
        return rangesOf(strikeRanges.isEmpty() ? shotRanges : strikeRanges);
    }

    static Engagement.@Nullable Ranges rangesOf(SortedMap<Integer, Integer> counts) {
        long left = counts.values().stream().mapToLong(count -> count).sum();
        for (Map.Entry<Integer, Integer> range : counts.entrySet()) {
            left -= 2L * range.getValue();
            if (left <= 0) {
                return new Engagement.Ranges(counts.firstKey(), range.getKey(), counts.lastKey());
            }
        }
        return null;
    }
}
