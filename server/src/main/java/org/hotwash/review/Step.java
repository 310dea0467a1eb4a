package org.hotwash.review;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * One point of a running order. It has its own time, view and words, so it outlasts the analysis that suggested it.
 *
 * @param text Hotwash's sentences, or empty
 * @param comment the leader's note
 * @param fromMs on the package's clock
 * @param toMs the same, for a moment
 * @param view the query of a link to it, with its {@code ?}
 * @param box the ground that it shows on a screen of any shape; null for wherever the action is
 * @param origin null if the words are all the leader's
 * @param rowName whose row of the statistics the view's {@code moments} meant, since rows may change places
 */
public record Step(
        String id,
        String title,
        String text,
        String comment,
        @JsonProperty(required = true) long fromMs,
        @JsonProperty(required = true) long toMs,
        String view,
        @Nullable Bounds box,
        @Nullable Origin origin,
        String rowName) {
    static final int MAX_TITLE = 200;
    static final int MAX_TEXT = 2000;
    private static final double FURTHEST_METRES = 1e7;

    /** As a link can carry it. */
    private static final Pattern ID = Pattern.compile("\\w[\\w.-]{0,39}");

    /**
     * Where Hotwash's words came from.
     *
     * @param chapter {@code result}, or an id in the debrief as it then was
     * @param hideKills whether kill counts were hidden when they were written
     * @param renamed whether the title is the leader's
     */
    public record Origin(String chapter, boolean hideKills, boolean renamed) {
        public Origin {
            InputChecks.length("chapter", chapter, MAX_TITLE);
        }
    }

    public Step {
        InputChecks.require(ID.matcher(id).matches(), "a step's id must be 1 to 40 letters, digits, dots and hyphens");
        InputChecks.require(!title.isBlank(), "a step's title is empty");
        InputChecks.require(fromMs <= toMs, "toMs lies before fromMs");
        InputChecks.query("view", view);
        InputChecks.require(
                box == null
                        || (box.width() >= 0
                                && box.depth() >= 0
                                && DoubleStream.of(box.west(), box.south(), box.east(), box.north())
                                        .allMatch(edge -> Math.abs(edge) <= FURTHEST_METRES)),
                "box must be west, south, east and north, in metres");
    }

    void requireShortEnough() {
        InputChecks.length("title", title, MAX_TITLE);
        InputChecks.length("text", text, MAX_TEXT);
        InputChecks.length("comment", comment, MAX_TEXT);
        InputChecks.length("rowName", rowName, MAX_TEXT);
    }

    /** A parameter of its view, such as {@code chapter}, {@code incident}, {@code heat}, {@code side} or {@code plan}. */
    public Optional<String> parameter(String name) {
        return parameters(name).stream().findFirst();
    }

    /** Each value of one that may be given several times, as {@code squad} may. */
    public List<String> parameters(String name) {
        try {
            return pairs().filter(pair -> pair.startsWith(name + "="))
                    .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), StandardCharsets.UTF_8))
                    .toList();
        } catch (IllegalArgumentException brokenEscape) {
            return List.of();
        }
    }

    /** Null removes the parameter. */
    public Step withParameter(String name, @Nullable String value) {
        String changed = Stream.concat(
                        pairs().filter(pair -> !pair.startsWith(name + "=")),
                        Stream.ofNullable(value).map(given -> name + "=" + given))
                .collect(Collectors.joining("&", "?", ""));
        return new Step(id, title, text, comment, fromMs, toMs, changed, box, origin, rowName);
    }

    Step withWords(String newTitle, String newText, Origin from) {
        return new Step(id, newTitle, newText, comment, fromMs, toMs, view, box, from, rowName);
    }

    Step withRowName(String name) {
        return new Step(id, title, text, comment, fromMs, toMs, view, box, origin, name);
    }

    private Stream<String> pairs() {
        return Arrays.stream(view.replaceFirst("^\\?", "").split("&")).filter(pair -> !pair.isEmpty());
    }
}
