package org.hotwash.review;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * What waits to be sent down one line. Each message states the whole of its topic, so a newer one takes the place of one
 * that has not left yet: a slow viewer skips to the present, and costs the others no time and the server no memory.
 * Thread-safe.
 */
final class SendQueue {
    /** Each changed note is a topic of its own. A page that connects again fetches them all. */
    private static final int MAX_TOPICS = 200;

    private final RoomConnection line;
    private final Executor sender;
    private final Map<String, String> waiting = new LinkedHashMap<>();
    private boolean sending;

    /** The sender does the writing, so that a server short of CPU skips messages too, and does not fall ever further behind. */
    SendQueue(RoomConnection line, Executor sender) {
        this.line = line;
        this.sender = sender;
    }

    void offer(String topic, String message) {
        boolean overflows;
        boolean wasIdle;
        synchronized (this) {
            waiting.put(topic, message);
            overflows = waiting.size() > MAX_TOPICS;
            wasIdle = !sending;
            sending = true;
        }
        // The line is called without the lock, since a broken one may call back into its room.
        if (overflows) {
            line.cut();
        } else if (wasIdle) {
            sendSoon();
        }
    }

    private void sendSoon() {
        sender.execute(this::sendNext);
    }

    private void sendNext() {
        String message = take();
        if (message != null) {
            line.send(message, this::sendSoon);
        }
    }

    private synchronized @Nullable String take() {
        sending = !waiting.isEmpty();
        return sending ? waiting.remove(waiting.keySet().iterator().next()) : null;
    }
}
