package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** A recording's engagements, each with the fight that it was made from. */
final class Engagements {
    /** Both are of one engagement. */
    record Found(int index, Fight fight, Engagement engagement) {}

    /** Fire from further off than this is left out of the picture, unless most of it came from so far. */
    private static final int NEAR_RANGE = 600;

    private final Tally.Evidence known;
    private final Gazetteer gazetteer;
    private final AgendaIds ids = new AgendaIds();

    private Engagements(Tally.Evidence known, Gazetteer gazetteer) {
        this.known = known;
        this.gazetteer = gazetteer;
    }

    /** Also tells each casualty and each tally which engagements it was in. */
    static List<Found> find(Combat combat, Tally.Evidence known, Gazetteer gazetteer) {
        // A running mission's may have been found before.
        combat.casualties.forEach(casualty -> casualty.engagement = null);
        combat.roster.tallies().forEach(tally -> tally.engagements.clear());
        List<Fight> fights = FightJoiner.engagementsOf(combat.fights.all(), known.shots());
        adoptAccidents(fights, combat.casualties);
        Engagements engagements = new Engagements(known, gazetteer);
        List<Found> found = new ArrayList<>();
        for (Fight fight : fights) {
            int index = found.size();
            fight.casualties.sort(Comparator.comparingInt(casualty -> casualty.index));
            fight.casualties.forEach(casualty -> casualty.engagement = index);
            fight.shares
                    .keySet()
                    .forEach(assignment -> assignment.tallies.forEach(tally -> tally.engagements.add(index)));
            fight.weapons.forEach(weapon -> weapon.engagements.add(index));
            found.add(new Found(index, fight, engagements.describe(fight)));
        }
        return found;
    }

    /** Friendly fire and mishaps begin no fight, but belong to one that is going on around them. */
    private static void adoptAccidents(List<Fight> fights, List<Casualty> casualties) {
        Set<Casualty> placed =
                fights.stream().flatMap(fight -> fight.casualties.stream()).collect(Collectors.toSet());
        List<Fight> current = new ArrayList<>();
        int next = 0;
        for (Casualty casualty : casualties) {
            while (next < fights.size() && fights.get(next).start <= casualty.seconds) {
                current.add(fights.get(next++));
            }
            current.removeIf(fight -> casualty.seconds > fight.end + Fights.LULL_SECONDS);
            GroundPoint at = casualty.at;
            if (at != null && !placed.contains(casualty) && !casualty.victim.spell.civilian()) {
                ToDoubleFunction<Fight> distance = fight -> fight.middle.distanceTo(at.east(), at.north());
                current.stream()
                        .filter(fight -> distance.applyAsDouble(fight) < Fights.RADIUS)
                        .min(Comparator.comparingDouble(distance))
                        .ifPresent(fight -> fight.addCasualty(casualty));
            }
        }
    }

    private Engagement describe(Fight fight) {
        Contact opening = fight.opening;
        SideTally opener = opening == null ? null : opening.attacker().side;
        Engagement.Ranges ranges = fight.ranges();
        return new Engagement(
                ids.next("engagement", fight.start),
                fight.start,
                fight.end,
                gazetteer.placeOf(fight.centre()),
                Gazetteer.boxOf(sceneOf(fight, ranges == null ? 0 : ranges.median())),
                fight.sides().stream()
                        .sorted(Comparator.comparing(side -> !side.equals(opener)))
                        .map(side -> partOf(fight, side))
                        .toList(),
                opening == null || opener == null
                        ? null
                        : new Engagement.Opening(
                                opening.seconds(),
                                opener.side,
                                opener.row(),
                                opening.attacker().squadIndex()),
                ranges,
                fight.casualties.stream().map(casualty -> casualty.index).toList());
    }

    private static List<GroundPoint> sceneOf(Fight fight, int medianRange) {
        List<GroundPoint> scene = new ArrayList<>(fight.ground.corners());
        scene.addAll(Casualty.spotsOf(fight.casualties, Math.max(NEAR_RANGE, medianRange * 1.5)));
        return scene;
    }

    private Engagement.Part partOf(Fight fight, SideTally side) {
        Map<Integer, Integer> squads = new TreeMap<>();
        SortedSet<Integer> entities = new TreeSet<>();
        int shots = 0;
        int hits = 0;
        for (Map.Entry<Assignment, Fight.Share> share : fight.shares.entrySet()) {
            Assignment assignment = share.getKey();
            if (side.equals(assignment.side)) {
                entities.add(assignment.actor.id());
                shots += share.getValue().shots;
                hits += share.getValue().hits;
                if (assignment.squad != null) {
                    squads.merge(assignment.squad.index, share.getValue().involvement(), Integer::sum);
                }
            }
        }
        List<Casualty> losses = fight.casualties.stream()
                .filter(casualty -> side.equals(casualty.victim.side))
                .toList();
        return new Engagement.Part(
                side.side,
                side.row(),
                squads.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .map(Map.Entry::getKey)
                        .toList(),
                List.copyOf(entities),
                Tally.when(side.tally.knowsShots(known), shots),
                Tally.when(known.hits(), hits),
                (int) Casualty.deathsAmong(losses),
                (int) losses.stream().filter(casualty -> !casualty.isDeath()).count());
    }
}
