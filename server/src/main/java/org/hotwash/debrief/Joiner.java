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
final class Joiner {
    /** Fights this far apart, in place or in time, are just too far to join. */
    private static final double METRES = 900;

    private static final double SECONDS = 420;
    private static final double LONGEST_SECONDS = 900;
    /** How much further apart fights count if they share no squad, and if one of them drew no blood. */
    private static final double STRANGERS = 1.5;

    private static final double BLOODLESS = 2.5;
    /** While more than this many with losses are left, the reach is stretched. */
    private static final int CROWD = 30;

    private static final double STRETCH = 1.75;
    private static final int PITCHED_SHOTS = 100;
    private static final int PITCHED_RANGE = 400;
    private static final int FEWEST_SHOTS = 10;

    private static final class Cluster {
        final int index;
        final Fight fight;
        final Set<Group> squads;
        boolean pitched;
        boolean absorbed;
        int version;

        Cluster(int index, Fight fight) {
            this.index = index;
            this.fight = fight;
            squads = new HashSet<>(fight.squads());
            pitched = fight.aimedShots >= PITCHED_SHOTS && fight.firing.size() > 1 && isClose(fight);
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

    private Joiner(List<Fight> fights) {
        fights.stream()
                .sorted(Comparator.comparingDouble(fight -> fight.start))
                .forEach(fight -> clusters.add(new Cluster(clusters.size(), fight)));
    }

    /** In order of their starts. The fights that are given are used up. */
    static List<Fight> engagementsOf(List<Fight> fights, boolean shotsAreKnown) {
        Joiner joiner = new Joiner(fights);
        joiner.join();
        return joiner.clusters.stream()
                .filter(cluster -> !cluster.absorbed && matters(cluster.fight, shotsAreKnown))
                .map(cluster -> cluster.fight)
                .toList();
    }

    private void join() {
        clusters.forEach(cluster -> pairUp(cluster, 1));
        long withLosses =
                clusters.stream().filter(cluster -> hasLosses(cluster.fight)).count();
        while (!pairs.isEmpty() && (pairs.element().distance() < 1 || withLosses > CROWD)) {
            Pair pair = pairs.remove();
            if (!pair.isStale()) {
                Cluster kept = pair.earlier();
                Cluster gone = pair.later();
                withLosses -= hasLosses(kept.fight) && hasLosses(gone.fight) ? 1 : 0;
                kept.fight.absorb(gone.fight);
                kept.squads.addAll(gone.squads);
                kept.pitched |= gone.pitched;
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
            double distance = other.absorbed ? STRETCH : distance(earlier, later);
            if (distance < STRETCH) {
                pairs.add(new Pair(distance, earlier, later, earlier.version + later.version));
            }
        }
    }

    private static double distance(Cluster earlier, Cluster later) {
        Fight first = earlier.fight;
        Fight second = later.fight;
        if ((earlier.pitched && later.pitched) || Math.max(first.end, second.end) - first.start > LONGEST_SECONDS) {
            return STRETCH;
        }
        double apart = first.middle.distanceTo(second.middle.east(), second.middle.north()) / METRES;
        double lull = Math.max(0, second.start - first.end) / SECONDS;
        double distance =
                Math.sqrt(apart * apart + lull * lull) * (hasLosses(first) && hasLosses(second) ? 1 : BLOODLESS);
        return distance < STRETCH && Collections.disjoint(earlier.squads, later.squads)
                ? distance * STRANGERS
                : distance;
    }

    /** One blow out of the blue, such as a mine's, is no fight. Nor are some rounds that flew towards a far enemy. */
    private static boolean matters(Fight fight, boolean shotsAreKnown) {
        if (fight.sides().size() < 2) {
            return false;
        } else if (hasLosses(fight) || fight.hits > 0) {
            return fight.aimedShots > 0 || fight.end > fight.start || !shotsAreKnown;
        }
        return fight.aimedShots >= FEWEST_SHOTS && isClose(fight);
    }

    private static boolean hasLosses(Fight fight) {
        return !fight.casualties.isEmpty();
    }

    private static boolean isClose(Fight fight) {
        Engagement.Ranges ranges = Fight.rangesOf(fight.shotRanges);
        return ranges != null && ranges.median() <= PITCHED_RANGE;
    }
}
