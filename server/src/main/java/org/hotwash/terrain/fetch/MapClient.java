package org.hotwash.terrain.fetch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.function.IORunnable;
import org.hotwash.Release;
import org.hotwash.io.bytes.LimitedInput;
import org.hotwash.io.concurrent.Backoff;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.io.net.WebAddress;
import org.hotwash.mission.Slugs;

/** Asks hosts that volunteers pay for: one request at a time, slowly, and not while they have asked for a pause. Not thread-safe. */
final class MapClient {
    private static final int JSON_BYTES = 8 << 20;
    private static final int TILE_BYTES = 4 << 20;
    private static final String AGENT =
            "Hotwash/" + Release.VERSION + " (after-action review for Arma; keeps the maps that it fetches)";
    private static final int REDIRECTS = 5;
    private static final int ATTEMPTS = 4;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);
    private static final Duration LONGEST_PAUSE = Duration.ofDays(1);
    private static final Duration STEP = Duration.ofMillis(200);

    /** A bucket that may not be listed answers 403 for what it lacks. */
    private static final Set<Integer> MISSING = Set.of(204, 400, 403, 404, 405, 410);

    /**
     * How slowly.
     *
     * @param gap between one answer and the next request to the same host
     * @param retry the first pause after a failure that names none
     * @param patience how long a host may be silent
     */
    record Pace(Duration gap, Duration retry, Duration patience) {
        static final Pace POLITE = new Pace(Duration.ofMillis(100), Duration.ofSeconds(1), Duration.ofSeconds(30));
    }

    /** Made only when an admin has asked, since it costs threads and time. */
    private static final class Lazy {
        static final HttpClient HTTP = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(10))
                .build();
    }

    private final Destinations destinations;
    private final Pace pace;
    private final Path folder;
    private final Map<String, JsonNode> lists;
    private final IORunnable heartbeat;
    private final Map<String, Instant> turns = new HashMap<>();

    /** The folder keeps hosts' pauses over a restart. The heartbeat runs often, and may throw to give up. */
    MapClient(List<WebAddress> named, Pace pace, Path folder, Map<String, JsonNode> lists, IORunnable heartbeat) {
        this.lists = lists;
        destinations = new Destinations(named);
        this.pace = pace;
        this.folder = folder;
        this.heartbeat = heartbeat;
    }

    /** A missing node if there is none. Many sites answer any unknown path with a page, which counts as none. */
    JsonNode json(String url) throws IOException {
        Optional<byte[]> bytes = get(url, JSON_BYTES);
        return bytes.isEmpty() ? MissingNode.getInstance() : SourceText.json(bytes.get());
    }

    /** For what is the same for every world, and so is asked once while several are fetched. */
    JsonNode list(String url) throws IOException {
        JsonNode known = lists.get(url);
        if (known == null) {
            known = json(url);
            lists.put(url, known);
        }
        return known;
    }

    /** Empty if the host lacks it. */
    Optional<byte[]> tile(String url) throws IOException {
        return get(url, TILE_BYTES);
    }

    private Optional<byte[]> get(String url, int limit) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        Optional<HttpHeaders> headers = send(url, Map.of("Accept-Encoding", "gzip"), answer -> {
            body.reset();
            return Optional.of(new Exchange.Target(body, limit));
        });
        if (headers.isEmpty() || !headers.get().allValues("Content-Encoding").contains("gzip")) {
            return headers.map(found -> body.toByteArray());
        }
        try (InputStream in =
                new LimitedInput(new GZIPInputStream(new ByteArrayInputStream(body.toByteArray())), limit)) {
            return Optional.of(in.readAllBytes());
        } catch (IOException unusable) {
            throw new SourceException(
                    Destinations.hostOf(url), "sent an answer that cannot be unpacked: " + Failures.describe(unusable));
        }
    }

    /** Follows redirects. The receiver hears only of a success, and again if the request is repeated. Empty if the host lacks it. */
    Optional<HttpHeaders> send(String url, Map<String, String> headers, Exchange.Receiver receiver) throws IOException {
        String at = url;
        for (int hop = 0; hop <= REDIRECTS; hop++) {
            HttpResponse<Boolean> answer = persist(at, headers, receiver);
            int status = answer.statusCode();
            Optional<String> next = answer.headers().firstValue("Location");
            if (isSuccess(status)) {
                return Optional.of(answer.headers());
            } else if (MISSING.contains(status)) {
                return Optional.empty();
            } else if (status / 100 != 3 || next.isEmpty()) {
                throw new SourceException(
                        Destinations.hostOf(at), status == 401 ? "wants a password" : "answered with status " + status);
            }
            at = Destinations.resolve(at, next.get());
        }
        throw new SourceException(Destinations.hostOf(url), "redirects more than " + REDIRECTS + " times");
    }

    private static boolean isSuccess(int status) {
        return status == 200 || status == 206;
    }

    private HttpResponse<Boolean> persist(String url, Map<String, String> headers, Exchange.Receiver receiver)
            throws IOException {
        String host = Destinations.hostOf(url);
        HttpRequest.Builder request = destinations.request(url).header("User-Agent", AGENT);
        headers.forEach(request::header);
        for (int attempt = 1; ; attempt++) {
            awaitTurn(host);
            HttpResponse<Boolean> answer = new Exchange(host)
                    .send(
                            Lazy.HTTP,
                            request.build(),
                            head -> isSuccess(head.statusCode()) ? receiver.open(head) : Optional.empty(),
                            pace.patience,
                            heartbeat);
            int status = answer.statusCode();
            turns.put(host, Instant.now().plus(pace.gap));
            if (status != 429 && status < 500) {
                return answer;
            }
            Duration pause = Collections.max(
                    List.of(Backoff.after(attempt, pace.retry, ATTEMPTS), retryAfter(answer.headers())));
            Instant until = Instant.now().plus(Collections.min(List.of(pause, LONGEST_PAUSE)));
            turns.put(host, until);
            Files.createDirectories(folder);
            DurableFiles.write(pauseFile(host), Json.bytes(until));
            if (attempt == ATTEMPTS) {
                throw new SourceException(host, status == 429 ? "is busy" : "answered with status " + status, until);
            }
        }
    }

    /** In seconds, or as a date. */
    private static Duration retryAfter(HttpHeaders headers) {
        String text = headers.firstValue("Retry-After").orElse("").strip();
        try {
            return text.matches("\\d{1,12}")
                    ? Duration.ofSeconds(Long.parseLong(text))
                    : Duration.between(Instant.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(text, Instant::from));
        } catch (DateTimeException none) {
            return Duration.ZERO;
        }
    }

    private void awaitTurn(String host) throws IOException {
        Instant turn = turns.get(host);
        if (turn == null) {
            turn = Files.exists(pauseFile(host))
                    ? Json.MAPPER.readValue(Files.readAllBytes(pauseFile(host)), Instant.class)
                    : Instant.EPOCH;
        }
        if (turn.isAfter(Instant.now().plus(LONGEST_WAIT))) {
            throw new SourceException(
                    host, "has asked for a pause until " + turn.truncatedTo(ChronoUnit.SECONDS), turn);
        }
        heartbeat.run();
        while (Instant.now().isBefore(turn)) {
            Threads.sleep(Collections.min(List.of(STEP, Duration.between(Instant.now(), turn))));
            heartbeat.run();
        }
    }

    private Path pauseFile(String host) {
        return folder.resolve(Slugs.of(host, "host") + ".pause");
    }
}
