package org.hotwash.ingest.feed;

import java.time.Instant;
import java.util.List;

/** Takes the feed's requests, and has them on disk before it returns. Implementations are thread-safe. */
public interface Intake {
    /** The session that a request belongs to, and the highest number among a batch's messages. */
    record Receipt(String sessionId, int ack) {
        public static Receipt of(String sessionId, List<FeedMessage> messages) {
            return new Receipt(
                    sessionId,
                    messages.stream().mapToInt(FeedMessage::sequence).max().orElse(0));
        }
    }

    /** An id for a session that this process feeds itself. It is too long for any request to name. */
    static String privateId(String name) {
        return name + " ".repeat(FeedLimits.SESSION_ID_CHARACTERS);
    }

    /** The session id is the one in the body. A {@code start} may have none, and is then given one. */
    Receipt take(FeedRoute route, String sessionId, FeedBody body, Instant arrival) throws Refusal;
}
