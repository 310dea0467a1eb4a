package org.hotwash.terrain.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.stream.Stream;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.imagery.Credits;

/** Reads what a source has written. */
final class SourceText {
    private static final int TOKENS = 500_000;

    private SourceText() {}

    /** Missing unless it is JSON. People edit some of these files by hand. */
    static JsonNode json(byte[] bytes) {
        try {
            return requireNonNullElse(
                    Json.limitedTo(TOKENS)
                            .withFeatures(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                            .readTree(bytes),
                    MissingNode.getInstance());
        } catch (IOException notJson) {
            return MissingNode.getInstance();
        }
    }

    /** The first of these that says anything, as one line without HTML. */
    static String plain(JsonNode object, String... keys) {
        return Stream.of(keys)
                .map(key -> Credits.plain(JsonValues.text(object.path(key))))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    static Stream<String> texts(JsonNode list) {
        return list.valueStream().map(JsonValues::text);
    }

    /** As one step of a path. */
    static String escaped(String name) {
        return URLEncoder.encode(name, UTF_8).replace("+", "%20").replaceAll("^\\.+$", "_");
    }
}
