package org.hotwash.ingest.diagnostics;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.io.json.Times;

/**
 * One diagnostics message, as it is stored and relayed.
 *
 * @param id of the game server
 * @param server its name, which is the only free text here
 * @param findings JSON, which takes a tenth of the room of its tree
 */
public record Diagnosis(
        String id, String server, Instant at, @JsonRawValue String findings) {
    public static final int MESSAGE_BYTES = 128 << 10;

    private static final int ID_BYTES = 8;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{" + 2 * ID_BYTES + "}");
    private static final int LONGEST_SERVER_NAME = 100;

    /** A server with a key of its own is known by that key's name alone, so it cannot speak for another. */
    public static Diagnosis ofMessage(JsonNode message, String nameOfKey, Instant at) throws Refusal {
        if (!message.path("game").isTextual()) {
            throw new Refusal(400, "game must be reforger or arma3");
        }
        String server = nameOfKey.isEmpty() ? JsonValues.text(message.path("serverId")) : nameOfKey;
        List<String> identity = nameOfKey.isEmpty()
                ? List.of(server, JsonValues.text(message.path("installationId")))
                : List.of(server);
        return of(Digests.hex(Json.MAPPER.valueToTree(identity).toString(), ID_BYTES), server, at, message);
    }

    /** Reads one back from a file or a relay, neither of which is taken on trust. */
    public static Optional<Diagnosis> read(JsonNode stored) {
        String id = stored.path("id").asText();
        Instant at = Times.parse(stored.path("at").asText());
        return at == null || !ID.matcher(id).matches()
                ? Optional.empty()
                : Optional.of(of(id, stored.path("server").asText(), at, stored.path("findings")));
    }

    private static Diagnosis of(String id, String server, Instant at, JsonNode message) {
        int[] name = server.codePoints().limit(LONGEST_SERVER_NAME).toArray();
        return new Diagnosis(
                id, new String(name, 0, name.length), at, Findings.of(message).toString());
    }

    boolean hadPlayers() {
        try {
            return Json.MAPPER.readTree(findings).at("/counts/players").asInt() > 0;
        } catch (JsonProcessingException impossible) {
            throw new IllegalStateException("findings are JSON", impossible);
        }
    }
}
