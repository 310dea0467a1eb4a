package org.hotwash.simulator.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.UUID;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.io.net.WebAddress;

/** Posts one session to a receiver, a request at a time. It retries for as long as a restart might take. */
public final class FeedClient {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);
    private static final Duration RETRY_AFTER = Duration.ofMillis(500);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
    private final WebAddress receiver;
    private final String key;
    private String sessionId = UUID.randomUUID().toString();

    /** An empty key sends none. */
    public FeedClient(WebAddress receiver, String key) {
        this.receiver = receiver;
        this.key = key;
    }

    /** Asks with an empty batch, and so also fails at once if there is no receiver. */
    public boolean takesBatches() throws IOException {
        HttpResponse<String> reply;
        try {
            reply = post(new FeedEncoder.Request(FeedRoute.BATCH, Json.MAPPER.createObjectNode()));
        } catch (IOException unreachable) {
            throw new IOException(
                    "cannot reach " + receiver.origin() + ": " + Failures.describe(unreachable), unreachable);
        }
        if (reply.statusCode() == 401 || reply.statusCode() == 403) {
            throw refused(FeedRoute.BATCH.path(), reply);
        }
        return reply.statusCode() == 200 && reply.body().contains("\"ack\"");
    }

    public void send(FeedEncoder.Request request) throws IOException {
        HttpResponse<String> reply = postWithRetries(request);
        if (reply.statusCode() != 200) {
            throw refused(request.route().path(), reply);
        } else if (request.route() == FeedRoute.START) {
            // The Go receiver chooses an id of its own.
            sessionId = Json.MAPPER.readTree(reply.body()).path("sessionId").asText(sessionId);
        }
    }

    private HttpResponse<String> postWithRetries(FeedEncoder.Request request) throws IOException {
        for (long giveUpAt = System.nanoTime() + TIMEOUT.toNanos(); ; Threads.sleep(RETRY_AFTER)) {
            try {
                HttpResponse<String> reply = post(request);
                if (reply.statusCode() != 503 || System.nanoTime() - giveUpAt > 0) {
                    return reply;
                }
            } catch (IOException unreachable) {
                if (System.nanoTime() - giveUpAt > 0) {
                    throw new IOException(
                            "lost " + receiver.origin() + ": " + Failures.describe(unreachable), unreachable);
                }
            }
        }
    }

    /** A missing node from a receiver that takes no surveys. */
    JsonNode survey(ObjectNode request) throws IOException {
        HttpResponse<String> reply = post("survey", request);
        if (reply.statusCode() == 404 || reply.statusCode() == 405) {
            return Json.MAPPER.missingNode();
        } else if (reply.statusCode() != 200) {
            throw refused("survey", reply);
        }
        return Json.MAPPER.readTree(reply.body());
    }

    private HttpResponse<String> post(FeedEncoder.Request request) throws IOException {
        return post(
                request.route().path(),
                Json.MAPPER.createObjectNode().put("sessionId", sessionId).setAll(request.body()));
    }

    private HttpResponse<String> post(String route, ObjectNode body) throws IOException {
        HttpRequest.Builder post = receiver.request("api/session/" + route)
                .timeout(TIMEOUT)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.bytes(body)));
        if (!key.isEmpty()) {
            post.setHeader("Authorization", "Bearer " + key);
        }
        try {
            return http.send(post.build(), HttpResponse.BodyHandlers.ofString());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private IOException refused(String route, HttpResponse<String> reply) {
        String body = reply.body().strip();
        return new IOException("%s answered %s with %d: %s"
                .formatted(
                        receiver.origin(), route, reply.statusCode(), body.substring(0, Math.min(body.length(), 300))));
    }
}
