package org.hotwash.ingest.feed;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.UUID;

/**
 * Keeps a game server that has a key of its own to its own sessions and its own server id.
 *
 * @param server the name that its key proves
 */
public record ServerScope(String server, Intake intake) implements Intake {
    /** The server has its own range of ids, so it cannot name another's session even if it learns the id. */
    @Override
    public Receipt take(FeedRoute route, String sessionId, FeedBody body, Instant arrival) throws Refusal {
        if (route == FeedRoute.START) {
            setServerId(body.tree());
        } else if (route == FeedRoute.BATCH) {
            body.tree().path("messages").forEach(this::setServerId);
        }
        String id = sessionId.isEmpty() && route == FeedRoute.START
                ? UUID.randomUUID().toString()
                : sessionId;
        String scoped = id.isEmpty() ? id : Intake.privateId("server " + server + " " + id + ".");
        return new Receipt(id, intake.take(route, scoped, body, arrival).ack());
    }

    /** A new mission may supersede one with the same {@code serverId}, so a server may use none but its own. */
    private void setServerId(JsonNode message) {
        boolean mayStart =
                message.has("kind") ? message.get("kind").asText().equals("start") : message.has("worldName");
        if (message instanceof ObjectNode object && (mayStart || object.has("serverId"))) {
            object.put("serverId", server);
        }
    }
}
