package org.hotwash.ingest.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.hotwash.io.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * A request's body, read as leniently as games need: any bytes, raw control characters, and a C library's words for
 * numbers that are not finite.
 */
public final class FeedBody {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(FeedLimits.DEPTH)
                    .maxTokenCount(FeedLimits.TOKENS)
                    .maxStringLength(FeedLimits.TEXT_CHARACTERS)
                    .build())
            .build();

    /** Reads from a parser that stands on the body's opening brace. */
    interface Reading<T> {
        T from(JsonParser parser) throws IOException, Refusal;
    }

    private final byte[] bytes;
    private final String server;
    private char @Nullable [] text;

    public FeedBody(byte[] bytes) {
        this(bytes, "");
    }

    /** From the game server of this name, as its own key proves. Empty for any other sender. */
    public FeedBody(byte[] bytes, String server) {
        this.server = server;
        this.bytes = bytes;
    }

    byte[] bytes() {
        return bytes;
    }

    long fingerprint(FeedRoute route) {
        CRC32 low = new CRC32();
        CRC32C high = new CRC32C();
        low.update(bytes);
        high.update(bytes);
        return (high.getValue() << Integer.SIZE | low.getValue()) + route.path().hashCode();
    }

    /** Empty if it has none. */
    public String sessionId() throws Refusal {
        String id;
        try {
            PlainJson json = new PlainJson(bytes).expect('{');
            PlainJson.require(json.text().equals("sessionId"));
            id = json.expect(':').text();
        } catch (PlainJson.NotPlain notFirst) {
            id = read(FeedBody::findSessionId);
        }
        if (id.length() > FeedLimits.SESSION_ID_CHARACTERS) {
            throw Refusal.pastLimit("the length of sessionId", FeedLimits.SESSION_ID_CHARACTERS);
        }
        return id;
    }

    private static String findSessionId(JsonParser parser) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            boolean found = parser.currentName().equals("sessionId");
            parser.nextToken();
            if (found) {
                return parser.getValueAsString("");
            }
            parser.skipChildren();
        }
        return "";
    }

    private char[] text() {
        if (text == null) {
            // Trimming also drops the NUL that ends a C string.
            text = new String(bytes, UTF_8).replaceFirst("^\uFEFF", "").trim().toCharArray();
        }
        return text;
    }

    public JsonNode tree() throws Refusal {
        JsonNode tree = readWhole(Json.MAPPER::readTree);
        if (!server.isEmpty()) {
            claim(tree);
            tree.path("messages").forEach(this::claim);
        }
        return tree;
    }

    /** A new mission may supersede one with the same {@code serverId}, so a server may use none but its own. */
    private void claim(JsonNode message) {
        boolean mayStart =
                message.has("kind") ? message.get("kind").asText().equals("start") : message.has("worldName");
        if (message instanceof ObjectNode object && (mayStart || object.has("serverId"))) {
            object.put("serverId", server);
        }
    }

    /** A server with its own key has its own range of ids, so it cannot name another's session even if it learns the id. */
    public String scoped(String sessionId) {
        return server.isEmpty() || sessionId.isEmpty()
                ? sessionId
                : Intake.privateId("server " + server + " " + sessionId + ".");
    }

    public boolean isScoped() {
        return !server.isEmpty();
    }

    <T> T readWhole(Reading<T> reading) throws Refusal {
        return read(parser -> {
            T value = reading.from(parser);
            if (parser.nextToken() != null) {
                throw Refusal.malformed("malformed JSON: there is more after the closing brace");
            }
            return value;
        });
    }

    private <T> T read(Reading<T> reading) throws Refusal {
        try (JsonParser parser = FACTORY.createParser(text())) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw Refusal.malformed("malformed JSON: the body must be an object");
            }
            return reading.from(parser);
        } catch (StreamConstraintsException pastLimit) {
            throw new Refusal(413, "the body is past a limit: " + Json.describe(pastLimit));
        } catch (JsonProcessingException malformed) {
            char[] mended = NonFiniteNumbers.toNull(text());
            if (Arrays.equals(mended, text)) {
                throw Refusal.malformed("malformed JSON: " + Json.describe(malformed));
            }
            text = mended;
            return read(reading);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }
}
