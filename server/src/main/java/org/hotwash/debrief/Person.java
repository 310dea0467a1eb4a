package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A player, across all their lives. */
final class Person {
    final Tally tally = new Tally();
    final List<Assignment> assignments = new ArrayList<>();

    /** Each hit on them, in order of time. */
    final List<Wounding> wounds = new ArrayList<>();

    int index;

    /** Empty for one who is known only by name. */
    String uid = "";

    /** The last tick that counted towards their time alive. */
    long aliveInTick = -1;

    /** How often they lived again under the same entity, as with OCAP2's mod. */
    int respawns;

    private final Map<String, Integer> firstUses = new LinkedHashMap<>();
    private String name = "";
    private int namedInFrame = Integer.MIN_VALUE;

    void play(Assignment assignment) {
        assignments.add(assignment);
        uid = uid.isEmpty() ? assignment.profile.uid() : uid;
        int frame = assignment.spell.frame();
        firstUses.merge(assignment.profile.name(), frame, Math::min);
        if (frame >= namedInFrame) {
            name = assignment.profile.name();
            namedInFrame = frame;
        }
    }

    /** What stands for them in a link: an entity's id, and the profile too if others have played that entity. */
    String key() {
        Assignment first = assignments.get(0);
        boolean shared = first.actor.assignments.stream()
                .anyMatch(other ->
                        other.spell.person() != null && !other.spell.person().equals(first.spell.person()));
        return first.actor.id() + (shared ? "." + first.spell.profile() : "");
    }

    /** A link may name any of their lives. An id alone means whoever played that entity first. */
    Set<String> keys() {
        Set<String> keys = new HashSet<>();
        for (Assignment own : assignments) {
            keys.add(own.actor.id() + "." + own.spell.profile());
            own.actor.assignments.stream()
                    .filter(other -> other.person != null)
                    .findFirst()
                    .filter(first -> equals(first.person))
                    .ifPresent(first -> keys.add(String.valueOf(own.actor.id())));
        }
        return keys;
    }

    /** The last that they used. */
    String name() {
        return name;
    }

    List<String> names() {
        return firstUses.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The side, squad and role that they held longest, over however many lives. */
    Assignment mainAssignment() {
        Function<Assignment, List<String>> job = assignment ->
                List.of(assignment.profile.faction(), assignment.profile.group(), assignment.profile.role());
        Map<List<String>, Double> seconds = new HashMap<>();
        assignments.forEach(assignment -> seconds.merge(job.apply(assignment), assignment.secondsAlive, Double::sum));
        return Collections.max(
                assignments,
                Comparator.comparingDouble(assignment -> seconds.getOrDefault(job.apply(assignment), 0.0)));
    }
}
