package org.hotwash.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.json.Json;

/** A page in a review room, which answers pings and keeps every other message. */
public final class RoomClient implements WebSocket.Listener, AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    /** Not on the thread that reads, which a send may be waiting for. */
    private static final Executor ANSWERS = Executors.newCachedThreadPool(Threads.named("pong"));

    private final List<JsonNode> messages = new CopyOnWriteArrayList<>();
    private final StringBuilder partial = new StringBuilder();
    private final CompletableFuture<String> closed = new CompletableFuture<>();
    private WebSocket socket;

    public RoomClient connect(Api caller, String recording) {
        WebSocket.Builder builder = HTTP.newWebSocketBuilder();
        caller.headers().forEach(builder::header);
        String address = caller.url().replaceFirst("^http", "ws") + "/api/recordings/" + recording + "/room";
        socket = builder.buildAsync(URI.create(address), this).join();
        return this;
    }

    /** The name also makes the browser's key. An empty room opens one's own. */
    /** Opens a room. False if the server hangs up instead. */
    public boolean isSeatedAs(String name) {
        greet(name, "", false);
        Eventually.until(
                "a seat, or the server to hang up",
                () -> closed.isDone() || !all("seat").isEmpty());
        return !all("seat").isEmpty();
    }

    private void greet(String name, String room, boolean leading) {
        say("'type':'hello','key':'%s','name':'%s','room':'%s','leading':%s"
                .formatted(keyOf(name), name, room, leading));
    }

    public RoomClient hello(String name, String room, boolean leading) {
        greet(name, room, leading);
        await("seat", seat -> true);
        return this;
    }

    public static String keyOf(String name) {
        return Digests.hex(name, 16);
    }

    public synchronized void say(String keys) {

        // Whether the server has hung up is told by awaitClose.
        socket.sendText(Game.json("{" + keys + "}"), true)
                .exceptionally(broken -> socket)
                .join();
    }

    public void show(long ms) {
        say("'type':'view','link':'?t=" + ms / 1000 + "&later=1','ms':" + ms + ",'centre':[1,2],'reach':[800,600]");
    }

    public void awaitView(long ms) {
        await("view", view -> view.get("ms").asLong() == ms);
    }

    /** The latest message of a type, once that is as wanted. */
    public JsonNode await(String type, Predicate<JsonNode> wanted) {
        Eventually.until("a " + type + " message", () -> !all(type).isEmpty() && wanted.test(latest(type)));
        return latest(type);
    }

    /** Empty for nobody. */
    public JsonNode awaitLead(String name) {
        return await("seat", seat -> seat.at("/lead/name").asText().equals(name));
    }

    public JsonNode latest(String type) {
        List<JsonNode> all = all(type);
        return all.get(all.size() - 1);
    }

    public List<JsonNode> all(String type) {
        return messages.stream()
                .filter(message -> message.get("type").asText().equals(type))
                .toList();
    }

    public String room() {
        return latest("seat").get("room").asText();
    }

    /** Gives the code and the reason. */
    public String awaitClose() {
        Eventually.until("the server to hang up", closed::isDone);
        return closed.join();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            try {
                JsonNode message = Json.MAPPER.readTree(partial.toString());
                if (message.get("type").asText().equals("ping")) {
                    ANSWERS.execute(() -> say("'type':'pong'"));
                }
                messages.add(message);
            } catch (IOException malformed) {
                closed.completeExceptionally(malformed);
            }
            partial.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closed.complete(code + " " + reason);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed.complete("broken");
    }

    @Override
    public void close() {
        socket.abort();
    }
}
