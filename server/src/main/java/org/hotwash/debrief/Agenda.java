package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Ranks the topics, and picks the few that tell the story. */
final class Agenda {
    private static final int HIGHLIGHTS = 12;
    private static final int HIGHLIGHTS_OF_A_KIND = 2;

    private static final double LEAST_WEIGHT = 2;
    /** Anything longer is played too fast for one event in it to be seen. */
    private static final double WATCHABLE_SECONDS = 120;

    private Agenda() {}

    /** In order of time. */
    static List<AgendaItem> of(List<Topic> topics, List<Engagements.Found> engagements, double idleSeconds) {
        List<Topic> byTime = topics.stream()
                .sorted(Comparator.<Topic>comparingDouble(topic -> topic.start).thenComparing(topic -> topic.kind))
                .toList();
        List<Topic> byWeight = byTime.stream()
                .sorted(Comparator.comparingDouble(topic -> -topic.weight))
                .toList();
        Map<Topic, Integer> ranks = new HashMap<>();
        byWeight.forEach(topic -> ranks.put(topic, ranks.size() + 1));
        List<Topic> highlights = highlightsOf(byWeight.stream()
                .filter(topic -> topic.end >= idleSeconds && topic.kind != AgendaItem.Kind.OUTCOME)
                .toList());
        AgendaIds ids = new AgendaIds();
        List<AgendaItem> items = new ArrayList<>();
        for (Topic topic : byTime) {
            String id = topic.kind == AgendaItem.Kind.ENGAGEMENT
                    ? engagements
                            .get(requireNonNull(topic.engagement))
                            .engagement()
                            .id()
                    : ids.next(topic.kind.name().toLowerCase(Locale.ROOT).replace('_', '-'), topic.start);
            items.add(topic.toItem(id, requireNonNull(ranks.get(topic)), highlights.contains(topic)));
        }
        return List.copyOf(items);
    }

    /** The weightiest of each kind, then the weightiest of the rest. No kind but engagements may crowd the others. */
    private static List<Topic> highlightsOf(List<Topic> byWeight) {
        Map<AgendaItem.Kind, Topic> best = new EnumMap<>(AgendaItem.Kind.class);
        byWeight.forEach(topic -> best.putIfAbsent(topic.kind, topic));
        List<Topic> chosen = new ArrayList<>();
        for (Topic topic : Stream.concat(best.values().stream(), byWeight.stream())
                .distinct()
                .toList()) {
            boolean crowding = topic.kind != AgendaItem.Kind.ENGAGEMENT
                    && chosen.stream().filter(other -> other.kind == topic.kind).count() >= HIGHLIGHTS_OF_A_KIND;
            if (chosen.size() < HIGHLIGHTS
                    && topic.weight >= LEAST_WEIGHT
                    && !crowding
                    && chosen.stream().noneMatch(other -> repeats(topic, other))) {
                chosen.add(topic);
            }
        }
        return chosen;
    }

    /** Whether the other already shows most of its losses. */
    private static boolean repeats(Topic topic, Topic other) {
        if (other.end - other.start > WATCHABLE_SECONDS) {
            return false;
        } else if (topic.casualties.isEmpty()) {
            return topic.engagement != null && topic.engagement.equals(other.engagement);
        }
        Set<Casualty> shown = new HashSet<>(other.casualties);
        return topic.casualties.stream().filter(shown::contains).count() * 2 > topic.casualties.size();
    }
}
