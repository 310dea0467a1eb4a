package org.hotwash.web.routes;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.eclipse.jetty.util.IteratingCallback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.common.WebSocketSession;
import org.eclipse.jetty.websocket.core.AbstractExtension;
import org.eclipse.jetty.websocket.core.Extension;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.eclipse.jetty.websocket.core.OutgoingFrames;
import org.eclipse.jetty.websocket.core.WebSocketCoreSession;
import org.hotwash.ingest.live.LiveMessage;
import org.hotwash.ingest.live.Viewer;
import org.hotwash.web.http.SendBacklog;
import org.jspecify.annotations.Nullable;

/**
 * A viewer on a WebSocket, who is sent the same bytes as every other. One who falls behind skips to the next
 * {@code state}.
 */
final class LiveSocket extends IteratingCallback implements Viewer {
    /** RFC 7692 leaves these off the end of a deflated message. */
    private static final int FLUSH_MARK_BYTES = 4;

    private record Waiting(byte[] payload, Runnable release) {}

    private final Session session;
    private final SendBacklog backlog;
    private final OutgoingFrames wire;
    private final boolean deflates;
    private final Deque<Waiting> queue = new ArrayDeque<>();
    private @Nullable Waiting sending;
    private boolean isClosing;

    LiveSocket(Session session, SendBacklog backlog) {
        this.session = session;
        this.backlog = backlog;
        WebSocketCoreSession core = (WebSocketCoreSession) ((WebSocketSession) session).getCoreSession();
        List<Extension> extensions = core.getExtensionStack().getExtensions();
        deflates = extensions.size() == 1 && extensions.get(0).getName().equals("permessage-deflate");
        // Past Jetty's extension, which would deflate each message again for each viewer.
        wire = deflates ? ((AbstractExtension) extensions.get(0)).getNextOutgoing() : core;
    }

    @Override
    public void send(LiveMessage message) {
        byte[] payload = deflates ? message.deflated() : message.json();
        Waiting waiting = new Waiting(payload, backlog.hold(payload, this::drop));
        synchronized (queue) {
            if (message.isState()) {
                discardQueue();
            }
            if (isClosing) {
                waiting.release().run();
            } else {
                queue.add(waiting);
            }
        }
        iterate();
    }

    @Override
    protected Action process() {
        Waiting next;
        boolean hangsUp;
        synchronized (queue) {
            releaseSent();
            next = queue.poll();
            sending = next;
            hangsUp = isClosing;
        }
        if (next != null) {
            int length = next.payload().length - (deflates ? FLUSH_MARK_BYTES : 0);
            wire.sendFrame(
                    new Frame(OpCode.TEXT, ByteBuffer.wrap(next.payload(), 0, length)).setRsv1(deflates), this, false);
            return Action.SCHEDULED;
        } else if (hangsUp) {
            session.close();
            return Action.SUCCEEDED;
        }
        return Action.IDLE;
    }

    @Override
    protected void onCompleteFailure(Throwable broken) {
        drop();
    }

    @Override
    public void finish() {
        synchronized (queue) {
            isClosing = true;
        }
        iterate();
    }

    @Override
    public void drop() {
        boolean isMidMessage;
        synchronized (queue) {
            isClosing = true;
            isMidMessage = sending != null;
            discardQueue();
            releaseSent();
        }
        if (isMidMessage) {
            session.disconnect();
        } else {
            session.close();
        }
    }

    private void releaseSent() {
        if (sending != null) {
            sending.release().run();
            sending = null;
        }
    }

    private void discardQueue() {
        queue.forEach(unsent -> unsent.release().run());
        queue.clear();
    }
}
