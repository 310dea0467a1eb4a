package org.hotwash.ingest.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.json.Json;

/**
 * A message that is encoded once, for all of its viewers.
 *
 * @param isState whether it replaces all that came before it
 * @param deflated the JSON as a raw deflate stream that ends with a flush, and refers to no earlier message
 */
public record LiveMessage(boolean isState, byte[] json, byte[] deflated) {
    public static final LiveMessage ENDED = of(false, "{\"type\":\"ended\"}".getBytes(UTF_8));
    static final LiveMessage PING = of(false, "{\"type\":\"ping\"}".getBytes(UTF_8));

    static LiveMessage of(ObjectNode message) {
        return of(message.path("type").asText().equals("state"), Json.bytes(message));
    }

    private static LiveMessage of(boolean isState, byte[] json) {
        return new LiveMessage(isState, json, Gzip.deflate(json));
    }
}
