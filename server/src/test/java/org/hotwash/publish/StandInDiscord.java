package org.hotwash.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.hotwash.io.json.Json;
import org.hotwash.testing.Game;
import org.hotwash.testing.StandInOcap;

/** A webhook on loopback that holds its callers to Discord's documented limits. */
final class StandInDiscord implements Closeable {
    static final String TOKEN = "the-webhooks-t0ken";

    private static final String PATH = "/api/webhooks/123/" + TOKEN;
    private static final Duration PAUSE = Duration.ofMillis(300);

    /** How one request goes. */
    enum Turn {
        POSTED,
        POSTED_AND_BUCKET_EMPTY,
        POSTED_BUT_NO_REPLY,
        RATE_LIMITED,
        OUTAGE,
        BAD_EMBED,
        UNKNOWN_WEBHOOK,
        UPLOADS_LIMITED,
        TAG_REQUIRED
    }

    final Queue<Turn> turns = new ConcurrentLinkedQueue<>();
    final List<JsonNode> embeds = new CopyOnWriteArrayList<>();
    final List<String> breaches = new CopyOnWriteArrayList<>();
    final AtomicInteger requests = new AtomicInteger();
    volatile Turn usually = Turn.POSTED;
    volatile boolean isForum;
    final List<byte[]> pictures = new CopyOnWriteArrayList<>();

    /** For each post in a thread: the id of the one that it joined, or the name of the one that it began. */
    final List<String> threads = new CopyOnWriteArrayList<>();

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private Instant quietUntil = Instant.EPOCH;

    StandInDiscord() throws IOException {
        server.createContext("/", exchange -> {
            try (exchange) {
                answer(exchange);
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + PATH;
    }

    private void answer(HttpExchange exchange) throws IOException {
        Map<String, byte[]> form = StandInOcap.parseForm(
                exchange.getRequestHeaders().getFirst("Content-Type"),
                exchange.getRequestBody().readAllBytes());
        JsonNode message = Json.MAPPER.readTree(form.get("payload_json"));
        String address = exchange.getRequestURI().toString();
        check(address.matches(PATH + "\\?wait=true(&thread_id=\\d+)?"), "the wrong address");
        String joined = address.replaceFirst(".*wait=true(&thread_id=)?", "");
        check(!message.has("thread_name") || (isForum && joined.isEmpty()), "a thread's name where none can begin");
        String thread = message.has("thread_name") ? message.get("thread_name").asText() : joined;
        byte[] picture = form.get("files[0]");
        String attached = picture == null
                ? ""
                : "attachment://" + message.at("/attachments/0/filename").asText();
        check(message.at("/embeds/0/image/url").asText().equals(attached), "a picture that is not attached");
        check(picture == null || picture.length <= 10 << 20, "a file past the limit");
        check(!Instant.now().isBefore(quietUntil), "a request within a pause");
        check(message);
        requests.incrementAndGet();
        if (isForum && thread.isEmpty()) {
            reply(
                    exchange,
                    400,
                    "{'message':'Webhooks posted to forum channels must have a thread_name or thread_id','code':220001}");
            return;
        }
        Turn turn = requireNonNullElse(turns.poll(), usually);
        if (turn.name().startsWith("POSTED")) {
            Optional.ofNullable(picture).ifPresent(pictures::add);
            Optional.of(thread).filter(name -> !name.isEmpty()).ifPresent(threads::add);
            embeds.add(message.at("/embeds/0"));
        }
        String seconds = Double.toString(PAUSE.toMillis() / 1000.0);
        switch (turn) {
            case POSTED -> reply(exchange, 200, "{'id':'1'}");
            case POSTED_AND_BUCKET_EMPTY -> {
                quietUntil = Instant.now().plus(PAUSE);
                exchange.getResponseHeaders().set("X-RateLimit-Remaining", "0");
                exchange.getResponseHeaders().set("X-RateLimit-Reset-After", seconds);
                reply(exchange, 200, "{'id':'1'}");
            }
            case POSTED_BUT_NO_REPLY -> exchange.close();
            case RATE_LIMITED -> {
                quietUntil = Instant.now().plus(PAUSE);
                reply(exchange, 429, "{'message':'You are being rate limited.','retry_after':" + seconds + "}");
            }
            case OUTAGE -> reply(exchange, 502, "{'message':'No upstream for " + PATH + "'}");
            case BAD_EMBED -> reply(exchange, 400, "{'embeds':['0']}");
            case UNKNOWN_WEBHOOK -> reply(exchange, 404, "{'message':'Unknown Webhook','code':10015}");
            case UPLOADS_LIMITED ->
                reply(exchange, 403, "{'message':'Access to file uploads has been limited','code':400001}");
            case TAG_REQUIRED -> reply(exchange, 400, "{'message':'A tag is required','code':40067}");
        }
    }

    private void check(JsonNode message) {
        check(message.path("allowed_mentions").toString().equals("{\"parse\":[]}"), "mentions are on");
        if (message.has("thread_name")) {
            length(message, "thread_name", 100);
        }
        check(message.path("embeds").size() == 1, "not one embed");
        JsonNode embed = message.at("/embeds/0");
        check(!embed.has("url") || embed.get("url").asText().matches("https?://[^/]+\\.[^/]+/.*"), "a dotless host");
        check(embed.path("fields").size() <= 25, "too many fields");
        int total = length(embed, "title", 256) + (embed.has("description") ? length(embed, "description", 4_096) : 0);
        for (JsonNode field : embed.path("fields")) {
            total += length(field, "name", 256) + length(field, "value", 1_024);
        }
        check(total <= 6_000, "too many characters in all");
    }

    private int length(JsonNode holder, String key, int limit) {
        String text = holder.path(key).asText();
        check(!text.isBlank() && text.length() <= limit, key + " has " + text.length() + " characters");
        check(UTF_8.newEncoder().canEncode(text), key + " has half a character");
        return text.length();
    }

    private void check(boolean kept, String breach) {
        if (!kept) {
            breaches.add(breach);
        }
    }

    private static void reply(HttpExchange exchange, int status, String json) throws IOException {
        byte[] body = Game.json(json).getBytes(UTF_8);
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
