package org.hotwash.ingest.logger;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.LongSupplier;
import org.hotwash.formats.ImportLimits;
import org.hotwash.formats.athena.AthenaFrames;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.ingest.feed.Intake;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.ingest.recorder.Recorder;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.mission.Axes;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Update;
import org.hotwash.settings.RelayAddress;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Records from an Athena relay, which gives only its latest frame, and only when asked. */
final class AthenaProtocol implements RelayProtocol {
    private static final Logger LOG = LoggerFactory.getLogger(AthenaProtocol.class);
    private static final ObjectReader JSON = Json.limitedTo(ImportLimits.ITEM_TOKENS);
    private static final Duration POLL = Duration.ofMillis(250);
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    private final RelayAddress relay;
    private final Recorder recorder;
    private final LongSupplier clock;
    private final LogThrottle throttle = new LogThrottle();
    private final List<FeedMessage> undelivered = new ArrayList<>();
    private AthenaFrames frames = new AthenaFrames();
    private String session = "";
    private String missionGuid = "";
    private String frameGuid = "";
    private long startedAt;
    private int lastFrame;

    AthenaProtocol(RelayAddress relay, Recorder recorder, LongSupplier clock) {
        this.relay = relay;
        this.recorder = recorder;
        this.clock = clock;
    }

    @Override
    public void recordFrom(Socket socket, Runnable accepted) throws IOException {
        socket.setSoTimeout((int) POLL.toMillis());
        AthenaFraming framing = new AthenaFraming(socket);
        framing.send("General");
        long heardAt = System.nanoTime();
        long askedAt = heardAt;
        while (System.nanoTime() - heardAt < TIMEOUT.toNanos()) {
            if (System.nanoTime() - askedAt >= POLL.toNanos()) {
                framing.send("next");
                askedAt = System.nanoTime();
            }
            List<String> message = framing.receive();
            if (!message.isEmpty()) {
                heardAt = System.nanoTime();
                accepted.run();
            }
            if (message.size() > 1
                    && message.get(0).equalsIgnoreCase("frame")
                    && !message.get(1).equalsIgnoreCase("nodata")) {
                take(message.get(1));
            }
        }
        throw new IOException("it does not answer as an Athena relay");
    }

    private void take(String document) throws IOException {
        try {
            deliver();
            JsonNode root = JSON.readTree(document);
            String guid = AthenaFrames.value(root, "missionguid").asText(missionGuid);
            for (JsonNode child : AthenaFrames.value(root, "children")) {
                if (session.isEmpty() || !guid.equals(missionGuid)) {
                    begin(guid, AthenaFrames.value(root, "mission"));
                }
                add(child);
            }
            deliver();
        } catch (JsonProcessingException malformed) {
            skip(Json.describe(malformed));
        } catch (Refusal refusal) {
            if (refusal.isWorthRetrying()) {
                throw new IOException(refusal.getMessage(), refusal);
            }
            undelivered.clear();
            skip(String.valueOf(refusal.getMessage()));
        }
    }

    /** The mission before it falls silent and is superseded, since both name the same server. */
    private void begin(String guid, JsonNode head) {
        session = Intake.privateId(UUID.randomUUID().toString());
        missionGuid = guid;
        frameGuid = "";
        frames = new AthenaFrames();
        startedAt = clock.getAsLong();
        lastFrame = -1;
        MissionInfo mission =
                AthenaFrames.mission(head, relay.toString(), Instant.now().truncatedTo(ChronoUnit.MILLIS));
        undelivered.add(FeedMessage.unnumbered(-1, List.of(new Update.Start(mission, Axes.EAST_NORTH_UP))));
    }

    /** The form of Athena's times is not public, so a frame's arrival is its time. One a second is kept. */
    private void add(JsonNode child) throws IOException {
        int frame = (int) ((clock.getAsLong() - startedAt) / 1000);
        String guid = AthenaFrames.value(child, "frameguid").asText();
        if (frame > lastFrame && (guid.isEmpty() || !guid.equals(frameGuid))) {
            undelivered.add(FeedMessage.unnumbered(frame + 1L, frames.read(child, frame)));
            lastFrame = frame;
            frameGuid = guid;
        }
    }

    private void deliver() throws Refusal {
        if (!undelivered.isEmpty()) {
            recorder.recordBatch(session, List.copyOf(undelivered));
            undelivered.clear();
        }
    }

    private void skip(String why) {
        if (throttle.allows("skip")) {
            LOG.warn("Skipped a frame from {}: {}", relay, why);
        }
    }
}
