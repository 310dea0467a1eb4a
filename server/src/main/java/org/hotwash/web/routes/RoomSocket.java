package org.hotwash.web.routes;

import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.hotwash.review.RoomConnection;

/** A room's line over a WebSocket. */
record RoomSocket(Session session) implements RoomConnection {
    /** From the range of close codes that RFC 6455 leaves to applications. */
    private static final int REFUSED = 4000;

    @Override
    public void send(String message, Runnable sent) {
        session.sendText(message, Callback.from(sent, broken -> cut()));
    }

    @Override
    public void refuse(String reason) {
        session.close(REFUSED, reason, Callback.NOOP);
    }

    @Override
    public void cut() {
        session.disconnect();
    }
}
