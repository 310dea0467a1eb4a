package org.hotwash.export.preview;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * The part of a link's query that its preview depends on. As in the player, whatever makes no sense is left out.
 *
 * @param view its middle, and then its width and depth or its metres a pixel; empty if there is none
 * @param selected the key of whoever is followed or selected, or empty, as the keys after it may be
 */
public record Link(
        @Nullable Double seconds, List<Double> view, String selected, String person, String chapter, String incident) {
    /** To the recording as a whole. */
    public static final Link PLAIN = parse(name -> "");

    private static final String NUMBER = "-?\\d{1,8}(\\.\\d{1,20})?";
    private static final String SUBJECT = "\\d{1,10}(\\.\\d{1,9})?";

    /** A link that gives a scale is taken to have been made on a map of this many pixels each way. */
    private static final int PANE_PIXELS = 700;

    /** A kill or a hit, by its victim and its time in the package. */
    record Incident(long victim, long ms, boolean isHit) {}

    /** The function gives a parameter by its name, or empty text. */
    public static Link parse(UnaryOperator<String> parameters) {
        String time = matching(parameters.apply("t"), NUMBER);
        String followed = matching(parameters.apply("follow"), SUBJECT);
        return new Link(
                time.isEmpty() ? null : Double.valueOf(time),
                viewOf(parameters.apply("view")),
                followed.isEmpty() ? matching(parameters.apply("select"), SUBJECT) : followed,
                matching(parameters.apply("person"), SUBJECT),
                matching(parameters.apply("chapter"), "[\\w.-]{1,40}"),
                matching(parameters.apply("incident"), "(hit-)?\\d{1,10}--?\\d{1,15}"));
    }

    private static String matching(String text, String form) {
        return text.matches(form) ? text : "";
    }

    private static List<Double> viewOf(String text) {
        List<Double> numbers = text.matches(NUMBER + "(," + NUMBER + "){2,3}")
                ? Stream.of(text.split(",", -1)).map(Double::valueOf).toList()
                : List.of();
        return numbers.stream().skip(2).allMatch(size -> size > 0) ? numbers : List.of();
    }

    @Nullable
    Bounds ground() {
        if (view.isEmpty()) {
            return null;
        }
        double scale = view.size() == 3 ? PANE_PIXELS : 1;
        double across = scale * view.get(2) / 2;
        double along = scale * view.get(view.size() - 1) / 2;
        return new Bounds(view.get(0) - across, view.get(1) - along, view.get(0) + across, view.get(1) + along);
    }

    Optional<Incident> examined() {
        if (incident.isEmpty()) {
            return Optional.empty();
        }
        String[] parts = incident.replace("hit-", "").split("-", 2);
        return Optional.of(
                new Incident(Long.parseLong(parts[0]), Long.parseLong(parts[1]), incident.startsWith("hit-")));
    }

    /** As {@code name=value}. No value needs escaping. */
    public List<String> parameters() {
        return Stream.of(
                        "t=" + (seconds == null ? "" : plain(seconds)),
                        "view=" + view.stream().map(Link::plain).collect(Collectors.joining(",")),
                        "select=" + selected,
                        "person=" + person,
                        "chapter=" + chapter,
                        "incident=" + incident)
                .filter(pair -> !pair.endsWith("="))
                .toList();
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
