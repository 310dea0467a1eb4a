package org.hotwash.publish;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLHandshakeException;
import org.hotwash.Release;
import org.hotwash.export.report.ReplayLinks;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.io.net.WebAddress;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Entry;
import org.hotwash.messages.Wording;
import org.hotwash.publish.Outcome.Result;

/** Announces recordings through a Discord webhook. Its address is the secret, so nothing from here holds any of its path. */
final class DiscordWebhook implements Destination {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final Duration LONGEST_PAUSE = Duration.ofDays(1);
    private static final int MAX_ANSWER_BYTES = 1 << 14;
    /** A webhook cannot be asked what it has posted, so a post that got no answer is repeated, but only once. */
    private static final int MAX_UNANSWERED = 2;

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(15))
            .build();
    private final WebAddress address;
    private final DebriefCache debriefs;
    private final String site;
    /** Discord restricts those who go on using a webhook that it has refused. */
    private Optional<Outcome> refusal = Optional.empty();

    /** The site's address is empty if it is not known. */
    DiscordWebhook(WebAddress address, DebriefCache debriefs, String site) {
        this.address = address;
        this.debriefs = debriefs;
        this.site = site;
    }

    @Override
    public Optional<Outcome> check(Delivery delivery, boolean insisting) {
        return delivery.unanswered() >= MAX_UNANSWERED
                ? Optional.of(new Outcome(Result.GIVEN_UP, "it was sent to Discord twice with no answer"))
                : refusal;
    }

    @Override
    public Request prepare(Entry entry, Delivery delivery) throws IOException {
        JsonNode message =
                Announcement.of(entry, debriefs.of(entry), ReplayLinks.onSite(site, entry.id()), Wording.ENGLISH);
        return () -> post(message);
    }

    private Outcome post(JsonNode message) {
        // Unless asked to wait, Discord answers before it has saved the message, and does not tell of a failure.
        HttpRequest request = address.request("")
                .uri(URI.create(address + "?wait=true"))
                .header("Content-Type", "application/json")
                .header("User-Agent", "DiscordBot (Hotwash, " + Release.VERSION + ")")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.bytes(message)))
                .build();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        CompletableFuture<HttpResponse<Void>> exchange = http.sendAsync(
                request,
                HttpResponse.BodyHandlers.ofByteArrayConsumer(part ->
                        part.filter(bytes -> body.size() < MAX_ANSWER_BYTES).ifPresent(body::writeBytes)));
        try {
            return judge(exchange.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS), parse(body.toByteArray()));
        } catch (ExecutionException failure) {
            Throwable cause = requireNonNullElse(failure.getCause(), failure);
            return cause instanceof ConnectException
                            || cause instanceof HttpConnectTimeoutException
                            || cause instanceof SSLHandshakeException
                    ? new Outcome(Result.FAILED, "Discord cannot be reached: " + quote(Failures.describe(cause)))
                    : unanswered("the connection broke: " + quote(Failures.describe(cause)));
        } catch (TimeoutException silent) {
            return unanswered("Discord did not answer within " + TIMEOUT.toSeconds() + " s");
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return unanswered("Hotwash stopped while it waited for Discord");
        } finally {
            exchange.cancel(true);
        }
    }

    private static Outcome unanswered(String problem) {
        return new Outcome(Result.UNANSWERED, problem + ", so it may appear twice");
    }

    private Outcome judge(HttpResponse<Void> response, JsonNode body) {
        int status = response.statusCode();
        HttpHeaders headers = response.headers();
        Duration pause = headers.firstValue("X-RateLimit-Remaining").orElse("").equals("0")
                ? seconds(headers.firstValue("X-RateLimit-Reset-After").orElse(""))
                : Duration.ZERO;
        String answer = (status + " " + quote(body.path("message").asText(body.toString()))).strip();
        if (status == 204 || (status == 200 && body.isObject())) {
            return new Outcome(Result.DELIVERED, "on Discord", pause);
        } else if (status == 429) {
            Duration asked = Collections.max(List.of(
                    pause,
                    seconds(body.path("retry_after").asText()),
                    seconds(headers.firstValue("Retry-After").orElse(""))));
            return new Outcome(Result.FAILED, "Discord's rate limit was reached", asked);
        } else if (status >= 500 || status == 408) {
            return new Outcome(Result.FAILED, "Discord answered " + answer, pause);
        } else if (status == 400 || status == 413) {
            return new Outcome(
                    Result.STOPPED, "Discord refused the message (" + answer + "). It waits for a restart", pause);
        }
        refusal = Optional.of(new Outcome(
                Result.STOPPED,
                "there is no working webhook at that address (" + answer
                        + "). Check HOTWASH_DISCORD_WEBHOOK, and restart Hotwash",
                pause));
        return refusal.get();
    }

    private static Duration seconds(String text) {
        try {
            long ms = (long) Math.ceil(Double.parseDouble(text) * 1000);
            return Duration.ofMillis(Math.max(0, Math.min(ms, LONGEST_PAUSE.toMillis())));
        } catch (NumberFormatException absent) {
            return Duration.ZERO;
        }
    }

    private static JsonNode parse(byte[] body) {
        try {
            return Json.MAPPER.readTree(body);
        } catch (IOException notJson) {
            return Json.MAPPER.missingNode();
        }
    }

    /** A proxy may echo the request. */
    private String quote(String text) {
        String path = URI.create(address.toString()).getRawPath();
        String token = path.substring(path.lastIndexOf('/') + 1);
        String safe = (token.isEmpty() ? text : text.replace(token, "***")).replaceAll("\\p{Cc}", " ");
        return safe.substring(0, Math.min(safe.length(), 200));
    }
}
