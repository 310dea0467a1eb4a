package org.hotwash.ingest.relay;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.hotwash.ingest.feed.BaselineReader;
import org.hotwash.ingest.feed.BatchReader;
import org.hotwash.ingest.feed.FeedBody;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.ingest.feed.Intake;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.mission.Update;

/** Checks the feed's requests as a recorder would, so that the game hears of its mistakes, and spools a line for each message. */
record SpoolIntake(Spool spool) implements Intake {

    @Override
    public Receipt take(FeedRoute route, String sessionId, FeedBody body, Instant arrival) throws Refusal {
        try {
            return route == FeedRoute.BATCH
                    ? takeBatch(sessionId, body, arrival)
                    : takeBaseline(route, sessionId, body, arrival);
        } catch (IOException failure) {
            throw Refusal.cannotUse("spool", failure);
        }
    }

    private Receipt takeBatch(String sessionId, FeedBody body, Instant arrival) throws Refusal, IOException {
        List<FeedMessage> messages = BatchReader.read(body, arrival);
        if (sessionId.isEmpty()) {
            throw Refusal.batchWithoutSession();
        }
        String key = RelayLines.keyOf(sessionId);
        List<ObjectNode> lines = body.tree()
                .path("messages")
                .valueStream()
                .map(message -> line(key, "batch", arrival, message))
                .toList();
        if (!lines.isEmpty()) {
            spool.append(
                    key,
                    lines,
                    messages.stream()
                            .flatMap(message -> message.updates().stream())
                            .toList());
        } else if (spool.has(key)) {
            spool.append(key, List.of(RelayLines.about(key, "idle", arrival)), List.of());
        }
        return Receipt.of(sessionId, messages);
    }

    private Receipt takeBaseline(FeedRoute route, String sessionId, FeedBody body, Instant arrival)
            throws Refusal, IOException {
        boolean starts = route == FeedRoute.START;
        FeedMessage message = starts
                ? BaselineReader.readStart(body, arrival)
                : BaselineReader.read(route, body, Update.Start.UNKNOWN);
        String id = starts && sessionId.isEmpty() ? UUID.randomUUID().toString() : sessionId;
        String key = RelayLines.keyOf(id);
        if (!starts && !spool.has(key)) {
            throw Refusal.unknownSession();
        }
        spool.append(
                key,
                List.of(line(key, "baseline", arrival, ((ObjectNode) body.tree()).put("kind", route.path()))),
                message.updates());
        return new Receipt(id, 0);
    }

    private static ObjectNode line(String key, String type, Instant arrival, JsonNode message) {
        return RelayLines.about(key, type, arrival).set("message", ((ObjectNode) message).without("sessionId"));
    }
}
