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
import org.apache.commons.io.function.IOFunction;
import org.hotwash.Release;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.library.Entry;
import org.hotwash.publish.Outcome.Result;
import org.hotwash.settings.WebhookAddress;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Announces recordings through a Discord webhook. Its address is the secret, so nothing from here holds any of its path. */
final class DiscordWebhook implements Destination {
    private static final Logger LOG = LoggerFactory.getLogger(DiscordWebhook.class);
    private static final String RATE_LIMITED = "Discord's rate limit was reached";
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final Duration LONGEST_PAUSE = Duration.ofDays(1);
    private static final int MAX_ANSWER_BYTES = 1 << 14;
    /** A webhook cannot be asked what it has posted, so a post that got no answer is repeated, but only once. */
    private static final int MAX_UNANSWERED = 2;

    // Discord's error codes.
    private static final int UNKNOWN_CHANNEL = 10_003;
    private static final int TAG_REQUIRED = 40_067;
    private static final int THREAD_LOCKED = 160_005;
    private static final int FORUM_NEEDS_THREAD = 220_001;
    private static final int UPLOADS_LIMITED = 400_001;

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(15))
            .build();
    private final WebhookAddress webhook;
    private final IOFunction<Entry, Announcement> announcements;
    /** Discord restricts those who go on using a webhook that it has refused. */
    private Optional<Outcome> refusal = Optional.empty();

    // A webhook cannot be asked either of these, so they are learnt from Discord's refusals.
    private boolean isForum;
    private boolean takesFiles = true;

    DiscordWebhook(WebhookAddress webhook, IOFunction<Entry, Announcement> announcements) {
        this.webhook = webhook;
        this.announcements = announcements;
    }

    @Override
    public Optional<Outcome> check(Delivery delivery, boolean insisting) {
        return delivery.unanswered() >= MAX_UNANSWERED
                ? Optional.of(new Outcome(Result.GIVEN_UP, "it was sent to Discord twice with no answer"))
                : refusal;
    }

    @Override
    public Request prepare(Entry entry, Delivery delivery) throws IOException {
        Announcement announcement = announcements.apply(entry);
        return () -> post(announcement);
    }

    private Outcome post(Announcement announcement) {
        byte[] picture = takesFiles ? announcement.picture() : null;
        MultipartForm form = new MultipartForm()
                .field(
                        "payload_json",
                        announcement.message(isForum, picture != null).toString());
        // Unless asked to wait, Discord answers before it has saved the message, and does not tell of a failure.
        String query = "?wait=true" + (webhook.thread().isEmpty() ? "" : "&thread_id=" + webhook.thread());
        HttpRequest request = webhook.address()
                .request("")
                .uri(URI.create(webhook.address() + query))
                .header("Content-Type", form.contentType())
                .header("User-Agent", "DiscordBot (Hotwash, " + Release.VERSION + ")")
                .POST(
                        picture == null
                                ? form.withoutFile()
                                : form.withFile(
                                        "files[0]",
                                        Announcement.PICTURE,
                                        "image/png",
                                        HttpRequest.BodyPublishers.ofByteArray(picture)))
                .build();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        CompletableFuture<HttpResponse<Void>> exchange = http.sendAsync(
                request,
                HttpResponse.BodyHandlers.ofByteArrayConsumer(part ->
                        part.filter(bytes -> body.size() < MAX_ANSWER_BYTES).ifPresent(body::writeBytes)));
        try {
            HttpResponse<Void> response = exchange.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
            JsonNode answer = parse(body.toByteArray());
            if (!learnsFrom(response.statusCode(), answer.path("code").asInt())) {
                return judge(response, answer);
            }
            Duration pause = pauseOf(response.headers());
            return pause.isZero() ? post(announcement) : new Outcome(Result.FAILED, RATE_LIMITED, pause);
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

    /** Whether the message was refused for something that the next one will do otherwise. */
    private boolean learnsFrom(int status, int code) {
        if (code == FORUM_NEEDS_THREAD && !isForum) {
            isForum = true;
            return true;
        } else if ((code == UPLOADS_LIMITED || status == 413) && takesFiles) {
            LOG.warn("Discord takes no pictures from this webhook, so announcements have none until a restart");
            takesFiles = false;
            return true;
        }
        return false;
    }

    private static Duration pauseOf(HttpHeaders headers) {
        return headers.firstValue("X-RateLimit-Remaining").orElse("").equals("0")
                ? seconds(headers.firstValue("X-RateLimit-Reset-After").orElse(""))
                : Duration.ZERO;
    }

    private static String adviceOn(int code) {
        return switch (code) {
            case TAG_REQUIRED -> "In the forum's settings, stop requiring tags, and restart Hotwash";
            case UNKNOWN_CHANNEL, THREAD_LOCKED ->
                "Check the thread_id in HOTWASH_DISCORD_WEBHOOK, and restart Hotwash";
            default -> "";
        };
    }

    private Outcome judge(HttpResponse<Void> response, JsonNode body) {
        int status = response.statusCode();
        HttpHeaders headers = response.headers();
        Duration pause = pauseOf(headers);
        String advice = adviceOn(body.path("code").asInt());
        String answer = (status + " " + quote(body.path("message").asText(body.toString()))).strip();
        if (status == 204 || (status == 200 && body.isObject())) {
            return new Outcome(Result.DELIVERED, "on Discord", pause);
        } else if (status == 429) {
            Duration asked = Collections.max(List.of(
                    pause,
                    seconds(body.path("retry_after").asText()),
                    seconds(headers.firstValue("Retry-After").orElse(""))));
            return new Outcome(Result.FAILED, RATE_LIMITED, asked);
        } else if (status >= 500 || status == 408) {
            return new Outcome(Result.FAILED, "Discord answered " + answer, pause);
        } else if (!advice.isEmpty()) {
            refusal = Optional.of(
                    new Outcome(Result.STOPPED, "Discord refused the message (" + answer + "). " + advice, pause));
            return refusal.get();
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
        String path = URI.create(webhook.address().toString()).getRawPath();
        String token = path.substring(path.lastIndexOf('/') + 1);
        String safe = (token.isEmpty() ? text : text.replace(token, "***")).replaceAll("\\p{Cc}", " ");
        return safe.substring(0, Math.min(safe.length(), 200));
    }
}
