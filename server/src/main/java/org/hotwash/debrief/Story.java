package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The whole battle in a few sentences. */
final class Story {
    private Story() {}

    static String of(List<Debrief.Force> sides, List<Topic> topics, Banners banners) {
        List<String> sentences = new ArrayList<>();
        weightiest(topics, AgendaItem.Kind.FIRST_CONTACT)
                .ifPresent(contact -> sentences.add("First contact came "
                        + (contact.start < 1 ? "at once" : "after " + Words.duration(contact.start)) + ", "
                        + requireNonNull(contact.place).phrase()));
        weightiest(topics, AgendaItem.Kind.ENGAGEMENT)
                .ifPresent(fight -> sentences.add("The heaviest fighting was "
                        + requireNonNull(fight.place).phrase()
                        + (fight.casualties.isEmpty() ? "" : ", where " + banners.lossesOf(fight.casualties))));
        if (sentences.isEmpty()) {
            sentences.add("No fighting between the sides was found");
        }
        List<String> tolls = sides.stream()
                .filter(side -> !side.deathsBy().isEmpty())
                .map(side -> side.name() + " lost " + side.figures().deaths())
                .toList();
        if (!tolls.isEmpty()) {
            sentences.add("In all, " + Words.list(tolls));
        }
        weightiest(topics, AgendaItem.Kind.OUTCOME)
                .ifPresent(outcome ->
                        sentences.add(outcome.side == null ? outcome.summary : banners.nameOf(outcome.side) + " won"));
        return sentences.stream().map(Words::sentence).collect(Collectors.joining(" "));
    }

    private static Optional<Topic> weightiest(List<Topic> topics, AgendaItem.Kind kind) {
        return topics.stream()
                .filter(topic -> topic.kind == kind)
                .max(Comparator.comparingDouble(topic -> topic.weight));
    }
}
