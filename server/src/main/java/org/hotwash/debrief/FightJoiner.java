package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * Makes engagements of fights. Real players fight in fits and starts, so one struggle for a ridge arrives as a dozen
 * short fights. The nearest in place and time are joined first, but two pitched fights always stay apart.
 */
final class FightJoiner {
    /** A distance of 1 between fights is this much of place, or this much of time. */
    private static final double METRES = 800;

    private static final double SECONDS = 420;
    private static final double LONGEST_SECONDS = 780;
    private static final double LONGEST_LULL_SECONDS = 330;
    /** How much further apart fights count if they share no squad. */
    private static final double STRANGERS = 1.5;
    /** Likewise if one is pitched, and so complete in itself. */
    private static final double PITCHED = 1.4;
    /** Likewise if nobody was shot in one of them. */
    private static final double BLOODLESS = 2.5;

    /** The reach is 1 while this many bloody fights are left, and grows with them: a long agenda needs joining more. */
    private static final double USUAL_COUNT = 18;

    private static final double LEAST_REACH = 0.4;
    private static final double MOST_REACH = 1.75;

    private static final int PITCHED_SHOTS = 60;
    private static final int PITCHED_RANGE = 400;
    private static final int FEWEST_SHOTS = 10;

    private static final class Cluster {
        final int index;
        final Fight fight;
        final Set<SquadTally> squads;
        boolean pitched;
        boolean bloody;
        boolean absorbed;
        int version;

        Cluster(int index, Fight fight, boolean shotsAreKnown) {
            this.index = index;
            this.fight = fight;
            squads = new HashSet<>(fight.squads());
            pitched = fight.aimedShots >= PITCHED_SHOTS && fight.firing.size() > 1 && isClose(fight);
            bloody = (fight.hits > 0 || !fight.casualties.isEmpty())
                    && (!shotsAreKnown
                            || fight.aimedShots > 0
                            || fight.casualties.stream().anyMatch(casualty -> casualty.followsShot));
        }

        /** One blow out of the blue, such as a mine's, is no fight. Nor are some rounds that flew towards a far enemy. */
        boolean matters() {
            boolean lasting = fight.end > fight.start && !fight.casualties.isEmpty();
            return fight.sides().size() > 1
                    && (bloody || lasting || (fight.aimedShots >= FEWEST_SHOTS && isClose(fight)));
        }
    }

    private record Pair(double distance, Cluster earlier, Cluster later, int versions) {
        boolean isStale() {
            return earlier.absorbed || later.absorbed || earlier.version + later.version != versions;
        }
    }

    private final List<Cluster> clusters = new ArrayList<>();
    private final PriorityQueue<Pair> pairs = new PriorityQueue<>(Comparator.comparingDouble(Pair::distance)
            .thenComparingInt(pair -> pair.earlier().index)
            .thenComparingInt(pair -> pair.later().index));

    private FightJoiner(List<Fight> fights, boolean shotsAreKnown) {
        fights.stream()
                .sorted(Comparator.comparingDouble(fight -> fight.start))
                .forEach(fight -> clusters.add(new Cluster(clusters.size(), fight.copy(), shotsAreKnown)));
    }

    /** In order of their starts. */
    static List<Fight> engagementsOf(List<Fight> fights, boolean shotsAreKnown) {
        FightJoiner joiner = new FightJoiner(fights, shotsAreKnown);
        joiner.join();
        return joiner.clusters.stream()
                .filter(cluster -> !cluster.absorbed && cluster.matters())
                .map(cluster -> cluster.fight)
                .toList();
    }

    private void join() {
        clusters.forEach(cluster -> pairUp(cluster, 1));
        long bloody = clusters.stream().filter(cluster -> cluster.bloody).count();
        while (!pairs.isEmpty() && pairs.element().distance() < Math.max(LEAST_REACH, bloody / USUAL_COUNT)) {
            Pair pair = pairs.remove();
            if (!pair.isStale()) {
                Cluster kept = pair.earlier();
                Cluster gone = pair.later();
                bloody -= kept.bloody && gone.bloody ? 1 : 0;
                kept.fight.absorb(gone.fight);
                kept.squads.addAll(gone.squads);
                kept.pitched |= gone.pitched;
                kept.bloody |= gone.bloody;
                kept.version++;
                gone.absorbed = true;
                pairUp(kept, 1);
                pairUp(kept, -1);
            }
        }
    }

    /** With those that began after it, or before it. */
    private void pairUp(Cluster one, int direction) {
        for (int i = one.index + direction; i >= 0 && i < clusters.size(); i += direction) {
            Cluster other = clusters.get(i);
            if (Math.abs(other.fight.start - one.fight.start) > LONGEST_SECONDS) {
                return;
            }
            Cluster earlier = direction > 0 ? one : other;
            Cluster later = direction > 0 ? other : one;
            double distance = other.absorbed ? MOST_REACH : distance(earlier, later);
            if (distance < MOST_REACH) {
                pairs.add(new Pair(distance, earlier, later, earlier.version + later.version));
            }
        }
    }

    private static double distance(Cluster earlier, Cluster later) {
        Fight first = earlier.fight;
        Fight second = later.fight;
        if ((earlier.pitched && later.pitched)
                || second.start - first.end > LONGEST_LULL_SECONDS
                || Math.max(first.end, second.end) - first.start > LONGEST_SECONDS) {
            return MOST_REACH;
        }
        double apart = first.centre().distanceTo(second.centre()) / METRES;
        double lull = Math.max(0, second.start - first.end) / SECONDS;
        double distance = Math.sqrt(apart * apart + lull * lull)
                * (earlier.bloody && later.bloody ? 1 : BLOODLESS)
                * (earlier.pitched || later.pitched ? PITCHED : 1);
        return distance < MOST_REACH && Collections.disjoint(earlier.squads, later.squads)
                ? distance * STRANGERS
                : distance;
    }

    private static boolean isClose(Fight fight) {
        Engagement.Ranges ranges = Fight.rangesOf(fight.shotRanges);
        return ranges != null && ranges.median() <= PITCHED_RANGE;
    }
}
