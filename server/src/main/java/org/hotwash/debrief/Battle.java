package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the detectors of findings ask of a recording that has been played through. */
final class Battle {
    /** A unit, and where it was at some moment. */
    record Presence(Assignment who, GroundPoint at) {}

    /** A side with less than this share of the largest side's players is the AI's, with perhaps a Game Master. */
    private static final double FEWEST_PLAYERS = 0.15;

    /** What the death of an AI soldier weighs beside a player's. */
    private static final double AI_WEIGHT = 0.4;

    private static final double SLICE_SECONDS = 60;

    /** A larger group is no squad, but a name that a mission gave to many. */
    private static final int LARGEST_SQUAD = 100;

    final RecordingPass played;
    final Gazetteer gazetteer;

    /** Of soldiers, in order of time. */
    final List<Casualty> deaths;

    private final SortedMap<SideTally, List<Casualty>> deathsBySide;
    private final Map<SideTally, Integer> players = new HashMap<>();
    private final int mostPlayers;

    /** The soldiers who lived in each slice of time, so that no search goes through every life of a long round. */
    private final Map<Integer, List<TrackedEntity>> slices = new HashMap<>();

    private final Map<Integer, List<Down>> downsByUnit = new HashMap<>();

    Battle(RecordingPass played, Gazetteer gazetteer) {
        this.played = played;
        this.gazetteer = gazetteer;
        deaths = played.combat.casualties.stream()
                .filter(casualty -> casualty.isDeath() && casualty.victim.side != null)
                .toList();
        deathsBySide = SideLabels.bySide(deaths);
        for (Person person : played.roster.people) {
            players.merge(requireNonNull(person.mainAssignment().side), 1, Integer::sum);
        }
        mostPlayers =
                players.values().stream().mapToInt(Integer::intValue).max().orElse(0);
        for (TrackedEntity unit : played.roster.actors()) {
            int next = 0;
            for (Trail.Stretch stretch : unit.trail.stretches()) {
                int slice = stretch.joined() ? next : Math.max(next, sliceOf(stretch.start()));
                for (; slice <= sliceOf(stretch.end()); slice++) {
                    slices.computeIfAbsent(slice, absent -> new ArrayList<>()).add(unit);
                }
                next = slice;
            }
        }
        for (Down down : played.downs.all()) {
            downsByUnit
                    .computeIfAbsent(requireNonNull(down.unit().entity()), absent -> new ArrayList<>())
                    .add(down);
        }
    }

    /** The sides whose conduct is worth a review: the players', or all where nobody played. */
    List<SideTally> reviewed() {
        return played.roster.sides.stream()
                .filter(side -> players.getOrDefault(side, 0) >= FEWEST_PLAYERS * mostPlayers)
                .toList();
    }

    List<Casualty> deathsOf(SideTally side) {
        return deathsBySide.getOrDefault(side, List.of());
    }

    /** With both ends. */
    List<Casualty> deathsOf(SideTally side, double from, double to) {
        List<Casualty> all = deathsOf(side);
        return all.subList(countUntil(all, Math.nextDown(from)), countUntil(all, to));
    }

    private static int countUntil(List<Casualty> deaths, double seconds) {
        return deaths.isEmpty() || deaths.get(0).seconds > seconds
                ? 0
                : Trail.lastAt(deaths, death -> death.seconds, seconds) + 1;
    }

    /** The deaths of each squad of a reviewed side whose place is known. */
    Map<SquadTally, List<Casualty>> deathsBySquad() {
        return groupsOf(
                reviewed().stream().flatMap(side -> deathsOf(side).stream()).filter(death -> death.at != null),
                death -> death.victim.squad == null || death.victim.squad.largest > LARGEST_SQUAD
                        ? null
                        : death.victim.squad);
    }

    /** In order of their first members, and without those that have no key. */
    static <T, K> Map<K, List<T>> groupsOf(Stream<T> things, Function<T, @Nullable K> keyOf) {
        Map<K, List<T>> groups = new LinkedHashMap<>();
        things.forEach(thing -> {
            K key = keyOf.apply(thing);
            if (key != null) {
                groups.computeIfAbsent(key, absent -> new ArrayList<>()).add(thing);
            }
        });
        return groups;
    }

    /** The one at this index, and those that follow it within so long. */
    static List<Casualty> windowOf(List<Casualty> deaths, int first, double seconds) {
        return deaths.subList(first, countUntil(deaths, deaths.get(first).seconds + seconds));
    }

    double weightOf(List<Casualty> dead) {
        return dead.stream()
                .mapToDouble(death -> weightOf(death.victim.person != null))
                .sum();
    }

    double weightOf(boolean player) {
        return player || mostPlayers == 0 ? 1 : AI_WEIGHT;
    }

    /** Those of them who were alive then. */
    List<Presence> living(double seconds, Predicate<Assignment> wanted) {
        List<Presence> found = new ArrayList<>();
        for (TrackedEntity unit : slices.getOrDefault(sliceOf(seconds), List.of())) {
            Trail.Stretch stretch = unit.trail.stretchAt(seconds);
            if (stretch != null && wanted.test(stretch.who())) {
                found.add(new Presence(stretch.who(), stretch.at(seconds)));
            }
        }
        return found;
    }

    /** The nearest of a side or its allies who could have helped: awake, and not in the air. */
    Optional<Presence> nearestFriend(SideTally side, GroundPoint to, double seconds, Predicate<Assignment> wanted) {
        List<SideTally> friendly = played.roster.sides.stream()
                .filter(other -> played.roster.areAllies(side, other, seconds))
                .toList();
        return living(seconds, who -> who.isCombatant() && friendly.contains(who.side) && wanted.test(who)).stream()
                .filter(friend -> isAwakeOnGround(friend.who.actor, seconds))
                .min(Comparator.comparingDouble(friend -> friend.at.distanceTo(to)));
    }

    /** It must be alive then. */
    boolean isAwakeOnGround(TrackedEntity unit, double seconds) {
        return !requireNonNull(unit.trail.stretchAt(seconds)).mode().flies()
                && downsByUnit.getOrDefault(unit.id(), List.of()).stream()
                        .noneMatch(down -> down.startSeconds() <= seconds && seconds < down.endSeconds());
    }

    private static int sliceOf(double seconds) {
        return (int) (seconds / SLICE_SECONDS);
    }
}
