package org.hotwash.ingest.relay;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.json.Json;

/** The protocol's lines: one JSON object each. */
public final class RelayLines {
    /** A line is longer than its reader takes. */
    static final class TooLongException extends IOException {
        private TooLongException(int limit) {
            super("a line is past the limit of " + limit + " bytes");
        }
    }

    public static final String PROTOCOL = "hotwash-relay";
    public static final int VERSION = 1;

    /** A request's own, and the few around them. */
    private static final ObjectReader JSON = Json.limitedTo(FeedLimits.TOKENS + 100);

    private static final int KEY_BYTES = 16;
    private static final int KEY_OFFSET = "{\"mission\":\"".length();

    private RelayLines() {}

    /** A mission's public name. The session id itself would let a client write to the mission. */
    static String keyOf(String sessionId) {
        return Digests.hex("relay " + sessionId, KEY_BYTES);
    }

    public static ObjectNode of(String type) {
        return Json.MAPPER.createObjectNode().put("type", type);
    }

    /** The mission comes first, so that {@link #missionOf} need not parse. */
    static ObjectNode about(String mission, String type, Instant at) {
        return Json.MAPPER
                .createObjectNode()
                .put("mission", mission)
                .put("type", type)
                .put("at", at.toString());
    }

    static String missionOf(byte[] line) {
        return new String(line, KEY_OFFSET, KEY_BYTES * 2, US_ASCII);
    }

    public static void write(OutputStream out, JsonNode line) throws IOException {
        out.write(Json.bytes(line));
        out.write('\n');
    }

    static void write(OutputStream out, byte[] line, Cursor after) throws IOException {
        out.write(line, 0, line.length - 1);
        out.write((",\"cursor\":\"" + after + "\"}\n").getBytes(US_ASCII));
    }

    /** A relay that demands TLS sends a refusal in place of its hello. */
    public static void requireNoRefusal(JsonNode line) throws IOException {
        if (line.path("type").asText().equals("refused")) {
            throw new IOException("it refuses: " + line.path("reason").asText());
        }
    }

    /** A missing node for a line that is no JSON, or has more tokens than the feed takes. */
    public static JsonNode read(InputStream in, int limit) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new EOFException("the connection was closed");
            } else if (line.size() >= limit) {
                throw new TooLongException(limit);
            }
            line.write(next);
        }
        try {
            return JSON.readTree(line.toByteArray());
        } catch (JsonProcessingException notJson) {
            return Json.MAPPER.missingNode();
        }
    }
}
