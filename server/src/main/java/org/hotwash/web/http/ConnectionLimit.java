package org.hotwash.web.http;

import io.javalin.config.JettyConfig;
import java.util.Comparator;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.IdleTimeout;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.server.internal.HttpConnection;
import org.hotwash.settings.ListenAddress;

/**
 * Bounds the number of connections. To stop accepting would lock game servers out as well, so a connection past the
 * limit takes the place of the one that has been silent longest.
 */
record ConnectionLimit(ServerConnector connector) implements Connection.Listener {
    static final int MOST = 3_000;

    /** A connection that has been between requests for so long is probably only a browser's spare. */
    private static final long SPARE_AFTER_MS = 5_000;

    /** A WebSocket's handshake runs on Jetty's own threads. */
    private static final int HANDSHAKES_AT_ONCE = 8;

    private record Candidate(EndPoint endPoint, boolean isSpare, long silentMs) {
        static Candidate of(EndPoint endPoint) {
            long silentMs = ((IdleTimeout) endPoint).getIdleFor();
            boolean betweenRequests = endPoint.getConnection() instanceof HttpConnection http
                    && http.getParser().isStart();
            return new Candidate(endPoint, betweenRequests && silentMs > SPARE_AFTER_MS, silentMs);
        }
    }

    static void listen(JettyConfig jetty, ListenAddress address) {
        jetty.addConnector((server, http) -> {
            ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
            connector.setHost(address.host().isEmpty() ? null : address.host());
            connector.setPort(address.port());
            // With Java's 50, a crowd overflows the queue, and a game's connection is tried again only after a second.
            connector.setAcceptQueueSize(MOST);
            connector.addEventListener(new ConnectionLimit(connector));
            return connector;
        });
        QoSHandler handshakes = new QoSHandler();
        handshakes.include(request -> request.getHeaders().contains(HttpHeader.SEC_WEBSOCKET_KEY));
        handshakes.setMaxRequestCount(HANDSHAKES_AT_ONCE);
        handshakes.setMaxSuspendedRequestCount(MOST);
        jetty.modifyServer(server -> server.insertHandler(handshakes));
    }

    @Override
    public void onOpened(Connection connection) {
        if (connector.getConnectedEndPoints().size() > MOST) {
            closeOne();
        }
    }

    private synchronized void closeOne() {
        connector.getConnectedEndPoints().stream()
                .filter(EndPoint::isOpen)
                .map(Candidate::of)
                .max(Comparator.comparing(Candidate::isSpare).thenComparingLong(Candidate::silentMs))
                .ifPresent(longestSilent -> longestSilent.endPoint().close());
    }
}
