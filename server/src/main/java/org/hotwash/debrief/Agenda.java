package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Ranks the topics, and picks the few that tell the story. */
final class Agenda {
    private static final int HIGHLIGHTS = 10;
    private static final int HIGHLIGHTS_OF_A_KIND = 2;

    private Agenda() {}

    /** In order of time. */
    static List<AgendaItem> of(List<Topic> topics, List<Engagements.Found> engagements) {
        List<Topic> byTime = topics.stream()
                .sorted(Comparator.<Topic>comparingDouble(topic -> topic.start).thenComparing(topic -> topic.kind))
                .toList();
        List<Topic> byWeight = byTime.stream()
                .sorted(Comparator.comparingDouble(topic -> -topic.weight))
                .toList();
        Map<Topic, Integer> ranks = new HashMap<>();
        byWeight.forEach(topic -> ranks.put(topic, ranks.size() + 1));
        List<Topic> highlights = highlightsOf(byWeight);
        Ids ids = new Ids();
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

    /** The first contact, then the weightiest, with no loss shown twice and no kind but engagements crowding the rest. */
    private static List<Topic> highlightsOf(List<Topic> byWeight) {
        List<Topic> chosen = new ArrayList<>();
        for (Topic topic : byWeight.stream()
                .sorted(Comparator.comparing(topic -> topic.kind != AgendaItem.Kind.FIRST_CONTACT))
                .toList()) {
            boolean crowding = topic.kind != AgendaItem.Kind.ENGAGEMENT
                    && chosen.stream().filter(other -> other.kind == topic.kind).count() >= HIGHLIGHTS_OF_A_KIND;
            if (chosen.size() < HIGHLIGHTS
                    && topic.kind != AgendaItem.Kind.OUTCOME
                    && !crowding
                    && chosen.stream().noneMatch(other -> repeats(topic, other))) {
                chosen.add(topic);
            }
        }
        return chosen;
    }

    /** Whether the other already shows most of its losses. */
    private static boolean repeats(Topic topic, Topic other) {
        if (topic.casualties.isEmpty()) {
            return topic.engagement != null && topic.engagement.equals(other.engagement);
        }
        Set<Casualty> shown = new HashSet<>(other.casualties);
        return topic.casualties.stream().filter(shown::contains).count() * 2 > topic.casualties.size();
    }
}
