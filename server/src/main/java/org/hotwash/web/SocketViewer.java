package org.hotwash.web;

import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.hotwash.live.Viewer;

/** A viewer on a WebSocket. One who falls far behind is dropped, and starts afresh on reconnecting. */
final class SocketViewer implements Viewer {
    private static final long MAX_BACKLOG_CHARACTERS = 4 << 20;

    private final Session session;
    private final AtomicLong backlog = new AtomicLong();

    SocketViewer(Session session) {
        this.session = session;
    }

    @Override
    public void send(String message) {
        if (backlog.getAndAdd(message.length()) > MAX_BACKLOG_CHARACTERS) {
            session.disconnect();
        } else {
            session.sendText(
                    message, Callback.from(() -> backlog.addAndGet(-message.length()), broken -> session.disconnect()));
        }
    }

    @Override
    public void close() {
        session.close();
    }
}
