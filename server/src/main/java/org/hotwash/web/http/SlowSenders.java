package org.hotwash.web.http;

import io.javalin.config.JettyConfig;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpParser;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.internal.HttpConnection;
import org.eclipse.jetty.util.Callback;
import org.hotwash.io.concurrent.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Cuts off requests that trickle in. Jetty's idle timeout starts again with every byte, and each body that is awaited
 * holds a thread.
 */
final class SlowSenders extends Handler.Wrapper {
    private static final int TIMEOUT_SECONDS = 15;
    private static final int SLOWEST_BYTES_A_SECOND = 4 << 10;

    /** Fewer than the threads that the feed has, and than those of the site's changes. */
    static final int MOST_AWAITED = 150;

    /** Jetty holds a form's small parts in memory. */
    private static final int MOST_FORM_PARTS = 32;

    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final long TIMEOUT = TIMEOUT_SECONDS * SECOND;

    private record Head(EndPoint connection, long requestsBefore) {}

    /** Only this thread cuts. Jetty locks a body both to wait for it and to fail it, so requests that cut each other deadlock. */
    private final Scheduler timer = new Scheduler("senders", 1);

    private final Map<Body, Long> deadlines = new ConcurrentHashMap<>();
    private Map<Head, Long> headsSince = Map.of();

    private SlowSenders() {}

    static void guard(JettyConfig jetty) {
        jetty.modifyServer(server -> server.insertHandler(new SlowSenders()));
        jetty.modifyServletContextHandler(context -> context.setMaxFormKeys(MOST_FORM_PARTS));
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        timer.every(1000, "cut off slow senders", this::cutOverdue);
    }

    @Override
    protected void doStop() throws Exception {
        timer.interrupt();
        super.doStop();
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        boolean hasBody = request.getLength() > 0 || request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING);
        return super.handle(hasBody ? new Body(request) : request, response, callback);
    }

    private void cutOverdue() {
        long now = System.nanoTime();
        deadlines.forEach((body, deadline) -> {
            if (now - deadline > 0) {
                body.cut("it came slower than the limit of " + (SLOWEST_BYTES_A_SECOND >> 10) + " KiB a second");
            }
        });
        Map<Head, Long> unfinished = new HashMap<>();
        for (Connector connector : getServer().getConnectors()) {
            for (EndPoint connection : connector.getConnectedEndPoints()) {
                if (connection.getConnection() instanceof HttpConnection http && isWithinHead(http.getParser())) {
                    Head head = new Head(connection, http.getMessagesIn());
                    long since = headsSince.getOrDefault(head, now);
                    unfinished.put(head, since);
                    if (now - since >= TIMEOUT) {
                        connection.close();
                    }
                }
            }
        }
        headsSince = unfinished;
    }

    private static boolean isWithinHead(HttpParser parser) {
        return parser.inHeaderState() && parser.getHeaderLength() > 0;
    }

    private void makeRoom() {
        while (deadlines.size() > MOST_AWAITED) {
            deadlines.entrySet().stream()
                    .min(Map.Entry.comparingByValue())
                    .ifPresent(slowest -> slowest.getKey()
                            .cut("it was the slowest past the limit of " + MOST_AWAITED + " unfinished bodies"));
        }
    }

    /** Waiting for it uses up its time, and its bytes earn that back. None can save up more than a newcomer has. */
    private final class Body extends Request.Wrapper {
        private volatile long timeout = TIMEOUT;

        Body(Request request) {
            super(request);
        }

        @Override
        public void demand(Runnable whenReadable) {
            deadlines.put(this, System.nanoTime() + timeout);
            super.demand(whenReadable);
            if (deadlines.size() > MOST_AWAITED) {
                timer.after(Duration.ZERO, SlowSenders.this::makeRoom);
            }
        }

        @Override
        public Content.@Nullable Chunk read() {
            Long deadline = deadlines.remove(this);
            long left = deadline == null ? timeout : deadline - System.nanoTime();
            Content.Chunk chunk = super.read();
            long earned = chunk == null ? 0 : chunk.remaining() * SECOND / SLOWEST_BYTES_A_SECOND;
            timeout = Math.min(TIMEOUT, left + earned);
            return chunk;
        }

        void cut(String why) {
            try {
                if (deadlines.remove(this) != null) {
                    fail(new TimeoutException(why));
                }
            } catch (IllegalStateException justEnded) {
                // Nothing is left to cut.
            }
        }
    }
}
