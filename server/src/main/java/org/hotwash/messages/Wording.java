package org.hotwash.messages;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.ibm.icu.text.MessageFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Warnings;
import org.jspecify.annotations.Nullable;

/** The messages of one language, as plain text. Neither the catalogue nor ICU is loaded before the first is needed. */
public final class Wording {
    /** For commands and routes to choose. The code that they call takes a wording as an argument. */
    public static final Wording ENGLISH = new Wording(Locale.ENGLISH);

    private final Map<String, MessageFormat> formats = new HashMap<>();
    private final Locale locale;
    private @Nullable JsonNode catalogue;

    Wording(Locale locale) {
        this.locale = locale;
    }

    public String language() {
        return locale.toLanguageTag();
    }

    public String text(String id) {
        return text(id, Map.of());
    }

    public String text(Message message) {
        Map<String, Object> worded = new HashMap<>(message.arguments());
        worded.replaceAll((name, value) -> value instanceof Message part ? text(part) : value);
        return text(message.id(), worded);
    }

    /** Threads take turns, since ICU's formats are not thread-safe. */
    public synchronized String text(String id, Map<String, ?> arguments) {
        return formats.computeIfAbsent(
                        id, absent -> new MessageFormat(catalogue().required(id).asText(), locale))
                .format(arguments);
    }

    /** A warning from another release may have only text, or an id that this one does not know. */
    public String text(Remarks.Warning warning) {
        if (warning.id().startsWith("warning.") && catalogue().has(warning.id())) {
            return Warnings.cut(text(warning.id(), warning.arguments()));
        } else if (warning.id().isEmpty() || !warning.text().isEmpty()) {
            return warning.text();
        }
        String details =
                warning.id() + " " + String.join(", ", warning.arguments().values());
        return Warnings.cut(text("warning.unknown", Map.of("details", details.strip())));
    }

    /** For sending to programs, which have no catalogue. */
    public List<Remarks.Warning> withText(List<Remarks.Warning> warnings) {
        return warnings.stream()
                .map(is -> new Remarks.Warning(is.id(), is.arguments(), text(is), is.count()))
                .toList();
    }

    public Remarks withText(Remarks remarks) {
        return new Remarks(remarks.endReason(), withText(remarks.warnings()), remarks.gaps(), remarks.pauses());
    }

    private synchronized JsonNode catalogue() {
        if (catalogue == null) {
            try (InputStream in = requireNonNull(Wording.class.getResourceAsStream(language() + ".json"))) {
                catalogue = Json.MAPPER.readTree(in);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
        return catalogue;
    }
}
