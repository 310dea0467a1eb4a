package org.hotwash.ingest.logger;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.hotwash.ingest.diagnostics.Diagnoses;
import org.hotwash.ingest.diagnostics.Diagnosis;
import org.hotwash.ingest.feed.BatchReader;
import org.hotwash.ingest.feed.FeedBody;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.ingest.feed.Intake;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.ingest.recorder.Recorder;
import org.hotwash.ingest.recorder.RecorderIntake;
import org.hotwash.ingest.relay.RelayLines;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.Times;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.mission.Slugs;
import org.hotwash.settings.RelayAddress;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Records what a Hotwash relay streams, and keeps its cursor in a file. */
final class HotwashProtocol implements RelayProtocol {
    private static final Logger LOG = LoggerFactory.getLogger(HotwashProtocol.class);
    /** Escaping can make a request's bytes six times as many. */
    private static final int LONGEST_LINE = 7 * FeedLimits.BODY_BYTES;

    private static final int TIMEOUT_MS = 20_000;
    private static final long SAVE_EVERY_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final RelayAddress relay;
    private final String key;
    private final Recorder recorder;
    private final RecorderIntake intake;
    private final Path cursorFile;
    private final Terrains terrains;
    private final Diagnoses diagnoses;
    private final LogThrottle throttle = new LogThrottle();
    private String cursor = "";
    private String saved = "";
    private long savedAt;

    HotwashProtocol(
            RelayAddress relay, String key, Recorder recorder, Terrains terrains, Diagnoses diagnoses, Path folder) {
        this.diagnoses = diagnoses;
        this.terrains = terrains;
        this.relay = relay;
        this.key = key;
        this.recorder = recorder;
        intake = new RecorderIntake(recorder);
        cursorFile = folder.resolve(Slugs.of(relay.host(), "relay") + "-" + relay.port() + ".cursor");
    }

    @Override
    public void recordFrom(Socket socket, Runnable accepted) throws IOException {
        if (cursor.isEmpty() && Files.exists(cursorFile)) {
            cursor = new String(Files.readAllBytes(cursorFile), US_ASCII).strip();
        }
        socket.setSoTimeout(TIMEOUT_MS);
        InputStream in = new BufferedInputStream(socket.getInputStream(), 1 << 16);
        join(in, socket.getOutputStream());
        accepted.run();
        Closeable saving = this::save;
        try (saving;
                TerrainReceiver surveys =
                        new TerrainReceiver(terrains, DurableFiles.draftOf(Path.of(cursorFile + ".terrain")))) {
            while (true) {
                JsonNode line = RelayLines.read(in, LONGEST_LINE);
                take(line, surveys);
                cursor = line.path("cursor").asText(cursor);
                if (System.nanoTime() - savedAt > SAVE_EVERY_NANOS) {
                    save();
                }
            }
        } finally {
            recorder.noteOutage();
        }
    }

    private void join(InputStream in, OutputStream out) throws IOException {
        JsonNode hello;
        try {
            hello = RelayLines.read(in, LONGEST_LINE);
        } catch (SocketTimeoutException silent) {
            hello = Json.MAPPER.missingNode();
        }
        RelayLines.requireNoRefusal(hello);
        if (!hello.path("protocol").asText().equals(RelayLines.PROTOCOL)) {
            throw new IOException(
                    "it does not answer as a Hotwash relay. Give the port of its HOTWASH_RELAY_ADDR, or athena://HOST:PORT for Athena's");
        } else if (hello.path("version").asInt() > RelayLines.VERSION) {
            throw new IOException("it speaks a newer protocol: upgrade this Hotwash");
        }
        RelayLines.write(
                out,
                RelayLines.of("join")
                        .put("key", key)
                        .put("cursor", cursor)
                        .put("logger", true)
                        .putPOJO(
                                "terrains",
                                terrains.surveys().stream()
                                        .map(Terrain.About::id)
                                        .toList()));
        JsonNode answer = RelayLines.read(in, LONGEST_LINE);
        if (!answer.path("type").asText().equals("welcome")) {
            throw new IOException("it refuses: " + answer.path("reason").asText());
        }
        cursor = answer.path("cursor").asText();
        save();
    }

    private void take(JsonNode line, TerrainReceiver surveys) throws IOException {
        String session = Intake.privateId("relay " + line.path("mission").asText());
        Instant at = requireNonNullElse(Times.parse(line.path("at").asText()), Instant.now());
        JsonNode message = line.path("message");
        try {
            switch (line.path("type").asText()) {
                case "batch" -> intake.take(FeedRoute.BATCH, session, bodyOf(Map.of("messages", List.of(message))), at);
                case "baseline" -> intake.take(routeOf(message), session, bodyOf(message), at);
                case "summary" -> recorder.recordBatch(session, List.of(BatchReader.readSummary(bodyOf(message), at)));
                case "idle" -> recorder.recordBatch(session, List.of());
                case "terrain" -> surveys.take(line);
                case "diagnostics" -> Diagnosis.read(line.path("diagnosis")).ifPresent(diagnoses::take);
                case "lost" ->
                    LOG.warn(
                            "The spool of {} has overflowed, and its oldest data is lost. Raise HOTWASH_SPOOL_SIZE there",
                            relay);
                default -> {}
            }
        } catch (Refusal refusal) {
            if (refusal.isWorthRetrying()) {
                // The cursor stays, so the relay sends it again.
                throw new IOException(refusal.getMessage(), refusal);
            } else if (throttle.allows(session + refusal.status())) {
                LOG.warn("Skipped a message from {}: {}", relay, refusal.getMessage());
            }
        }
    }

    private static FeedRoute routeOf(JsonNode message) throws Refusal {
        String kind = message.path("kind").asText();
        return Arrays.stream(FeedRoute.values())
                .filter(route -> route.path().equals(kind))
                .findFirst()
                .orElseThrow(() -> Refusal.unknownKind(kind));
    }

    /** Parsed again, so that the feed's limits hold for what a relay sends too. */
    private static FeedBody bodyOf(Object message) {
        return new FeedBody(Json.bytes(message));
    }

    /** The journals go first, so that the cursor is never ahead of them. A line that comes again counts once. */
    private void save() throws IOException {
        if (!cursor.equals(saved)) {
            recorder.sync();
            DurableFiles.write(cursorFile, cursor.getBytes(US_ASCII));
            saved = cursor;
        }
        savedAt = System.nanoTime();
    }
}
