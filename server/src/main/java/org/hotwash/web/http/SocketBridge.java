package org.hotwash.web.http;

import java.net.http.WebSocket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** Joins a caller's WebSocket to one on another node. Each side is read only as fast as the other takes it. */
final class SocketBridge {
    private final Function<WebSocket.Listener, CompletableFuture<WebSocket>> connect;
    private final CompletableFuture<WebSocket> far = new CompletableFuture<>();

    SocketBridge(Function<WebSocket.Listener, CompletableFuture<WebSocket>> connect) {
        this.connect = connect;
    }

    void open(Session near) {
        try {
            far.complete(connect.apply(new FromFar(near)).join());
        } catch (CompletionException unreachable) {
            far.completeExceptionally(unreachable);
            near.disconnect();
        }
    }

    void say(Session near, String message) {
        try {
            far.thenCompose(socket -> socket.sendText(message, true))
                    .orTimeout(20, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException broken) {
            near.disconnect();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // There is nobody left to tell.
    void close() {
        far.thenAccept(WebSocket::abort);
    }

    private record FromFar(Session near) implements WebSocket.Listener {
        @Override
        public @Nullable CompletionStage<?> onText(WebSocket far, CharSequence part, boolean last) {
            near.sendPartialText(
                    part.toString(), last, Callback.from(() -> far.request(1), broken -> near.disconnect()));
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket far, int status, String reason) {
            if (StatusCode.isTransmittable(status)) {
                near.close(status, reason, Callback.NOOP);
            } else {
                near.disconnect();
            }
            return null;
        }

        @Override
        public void onError(WebSocket far, Throwable failure) {
            near.disconnect();
        }
    }
}
