package org.hotwash.web.routes;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.function.Consumer;
import org.hotwash.io.json.Times;
import org.hotwash.library.Annotations;
import org.hotwash.web.http.Problem;
import org.jspecify.annotations.Nullable;

/** Reads a JSON merge patch of a recording. Null gives a key back its recorded or usual value. */
final class RecordingPatch {
    static final int MAX_TEXT_LENGTH = 500;
    private static final int MAX_DELAY_SECONDS = 86_400;

    private RecordingPatch() {}

    /** Refuses the whole patch if any of it is wrong. */
    static Consumer<Annotations> read(ObjectNode patch, CorrectionsPatch corrections) {
        Consumer<Annotations> edit = annotations -> patch.properties()
                .forEach(change -> apply(change.getKey(), change.getValue(), corrections, annotations));
        edit.accept(new Annotations());
        return edit;
    }

    private static void apply(String key, JsonNode value, CorrectionsPatch corrections, Annotations to) {
        switch (key) {
            case "title" -> {
                require(!value.isTextual() || !value.asText().isBlank(), key, "some text");
                to.title = text(key, value);
            }
            case "tag" -> to.tag = text(key, value);
            case "startedAt" -> {
                Instant day = Times.parseDay(value.asText());
                to.setStart(day == null ? Times.parse(value.asText()) : day, day != null);
                require(
                        value.isNull() || to.startedAt != null,
                        key,
                        "a time such as 2026-03-07T18:00:00Z, or a date such as 2026-03-07");
            }
            case "hidden" -> to.hidden = flag(key, value);
            case "pinned" -> to.pinned = requireNonNullElse(flag(key, value), false);
            case "hideKills" -> to.hideKills = flag(key, value);
            case "inHistory" -> to.inHistory = flag(key, value);
            case "trim" -> to.setTrim(corrections.trim(value));
            case "relations" -> to.relations = corrections.relations(value);
            case "sideNames" -> to.sideNames = corrections.sideNames(value);
            case "winningFaction" -> to.winner = corrections.winner(value);
            case "liveOpen" -> to.liveOpen = flag(key, value);
            case "liveDelaySeconds" -> {
                require(
                        value.isNull() || (value.isInt() && value.asInt() >= 0 && value.asInt() <= MAX_DELAY_SECONDS),
                        key,
                        "a whole number from 0 to " + MAX_DELAY_SECONDS);
                to.liveDelaySeconds = value.isNull() ? null : value.asInt();
            }
            default ->
                throw new Problem(
                        400,
                        key
                                + " cannot be edited. These can: title, tag, startedAt, hidden, pinned, hideKills, inHistory, trim, relations, sideNames, winningFaction, liveOpen, liveDelaySeconds.");
        }
    }

    private static @Nullable String text(String key, JsonNode value) {
        require(
                value.isNull() || (value.isTextual() && value.asText().length() <= MAX_TEXT_LENGTH),
                key,
                "text of at most " + MAX_TEXT_LENGTH + " characters");
        return value.isNull() ? null : value.asText().strip();
    }

    private static @Nullable Boolean flag(String key, JsonNode value) {
        require(value.isNull() || value.isBoolean(), key, "true or false");
        return value.isNull() ? null : value.asBoolean();
    }

    static void require(boolean valid, String key, String expected) {
        if (!valid) {
            throw new Problem(400, key + ": expected " + expected + ".");
        }
    }
}
