package org.hotwash.debrief;

import java.util.List;
import org.hotwash.messages.Message;
import org.jspecify.annotations.Nullable;

/** Lengths, times and lists as a sentence has them. Each keeps the figure that it was made from as an argument. */
public final class Phrases {
    private static final List<String> POINTS = List.of("n", "ne", "e", "se", "s", "sw", "w", "nw");

    private Phrases() {}

    /** The nearest of eight compass points. */
    static Message way(GroundPoint from, GroundPoint to) {
        int point = Math.floorMod(Math.round(from.bearingTo(to) / 45), POINTS.size());
        return Message.of("story.way", "point", POINTS.get(point));
    }

    /** To about two figures. */
    static Message length(double metres) {
        long rounded = metres < 30 ? Math.round(metres) : Math.round(metres / 10) * 10;
        return rounded < 1_000
                ? Message.of("unit.metres", "metres", rounded)
                : Message.of(
                        "story.kilometres",
                        "kilometres",
                        metres < 10_000 ? Math.round(metres / 100) / 10.0 : (double) Math.round(metres / 1_000));
    }

    /** For a message that has a {@code range} if it is {@code ranged}. */
    static Message withRange(Message message, @Nullable Integer metres) {
        return message.with("ranged", String.valueOf(metres != null))
                .with("range", metres == null ? "" : length(metres));
    }

    public static Message duration(double seconds) {
        long minutes = Math.round(seconds / 60);
        if (seconds < 90) {
            return Message.of("unit.seconds", "seconds", Math.max(1, Math.round(seconds)));
        } else if (minutes < 60) {
            return Message.of("unit.minutes", "minutes", minutes);
        }
        return minutes % 60 == 0
                ? Message.of("unit.hours", "hours", minutes / 60)
                : Message.of("unit.hoursAndMinutes", "hours", minutes / 60).with("minutes", minutes % 60);
    }

    /** A moment, in the whole minutes that the replay's clock shows then. */
    static Message clock(double seconds) {
        return duration(seconds < 120 ? seconds : Math.floor(seconds / 60) * 60);
    }

    /** What a game or a person wrote. */
    static Message text(String text) {
        return Message.of("story.text", "text", text);
    }

    /** {@code a, b and c}. There must be at least one. */
    static Message list(List<Message> items) {
        int last = items.size() - 1;
        return last == 0
                ? items.get(0)
                : join("story.and", List.of(join("story.comma", items.subList(0, last)), items.get(last)));
    }

    /** Up to three names, or the first two and {@code 4 more}. */
    static Message names(List<String> names) {
        List<Message> items = names.stream().map(Phrases::text).toList();
        return list(
                items.size() <= 3
                        ? items
                        : List.of(items.get(0), items.get(1), Message.of("story.more", "count", items.size() - 2)));
    }

    /** A title, followed by its place if it has one. */
    static Message placed(Message title, @Nullable Place place) {
        return place == null
                ? title
                : Message.of("story.placed", "title", title).with("place", place.phrase());
    }

    /** One sentence after another. */
    static Message paragraph(List<Message> sentences) {
        return join("story.sentences", sentences);
    }

    static Message join(String id, List<Message> items) {
        return items.stream()
                .reduce((first, next) -> Message.of(id, "first", first).with("next", next))
                .orElseGet(() -> text(""));
    }
}
