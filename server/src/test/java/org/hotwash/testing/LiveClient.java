package org.hotwash.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.hotwash.io.json.Json;

/** A viewer of the live stream, who keeps every message. */
public final class LiveClient implements WebSocket.Listener, AutoCloseable {
    public final List<JsonNode> messages = new CopyOnWriteArrayList<>();

    private final StringBuilder partial = new StringBuilder();
    private WebSocket socket;
    private int status = 101;
    private volatile boolean closed;

    LiveClient(WebSocket.Builder builder, URI address) {
        try {
            socket = builder.buildAsync(address, this).join();
        } catch (CompletionException refused) {
            status = ((WebSocketHandshakeException) refused.getCause())
                    .getResponse()
                    .statusCode();
        }
    }

    /** Of the handshake. */
    public int status() {
        return status;
    }

    /** The last frame of which it has been told, or -1. */
    public int lastFrame() {
        return messages.stream()
                .flatMap(message -> message.findPath("blocks").path("tracks").valueStream())
                .mapToInt(block -> block.get("lastFrame").asInt())
                .max()
                .orElse(-1);
    }

    public void awaitFrame(int frame) {
        Eventually.until("frame " + frame, () -> lastFrame() >= frame);
    }

    public JsonNode awaitMessage(String type) {
        Predicate<JsonNode> wanted = message -> message.get("type").asText().equals(type);
        Eventually.until("a message of type " + type, () -> messages.stream().anyMatch(wanted));
        return messages.stream().filter(wanted).findFirst().orElseThrow();
    }

    public void awaitClose() {
        Eventually.until("the server to hang up", () -> closed);
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            try {
                messages.add(Json.MAPPER.readTree(partial.toString()));
            } catch (IOException malformed) {
                throw new UncheckedIOException(malformed);
            }
            partial.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closed = true;
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed = true;
    }

    @Override
    public void close() {
        if (socket != null) {
            socket.abort();
        }
    }
}
