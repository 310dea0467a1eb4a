package org.hotwash.ingest.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hotwash.fuzz.Seeds;
import org.hotwash.fuzz.Target;
import org.hotwash.ingest.diagnostics.Diagnoses;
import org.hotwash.ingest.feed.FeedBody;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.file.FolderStore;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.simulator.client.BaselineEncoder;
import org.hotwash.simulator.client.BatchEncoder;
import org.hotwash.simulator.client.FeedEncoder;
import org.hotwash.terrain.Terrains;
import org.hotwash.testing.Game;
import org.hotwash.testing.ScriptedSocket;

/** A client's {@code join} line, and then a mission's requests. The relay spools them, streams them and sums them up. */
public final class SpoolTarget implements Target {
    private static final String JOIN = Game.json("{'type':'join','logger':true,'cursor':'a:0:0','terrains':['b']}\n");

    @Override
    public List<byte[]> seeds(Path scratch) {
        return Stream.of(new BatchEncoder(), new BaselineEncoder())
                .map(SpoolTarget::seed)
                .toList();
    }

    private static byte[] seed(FeedEncoder wire) {
        return new ByteWriter()
                .raw(JOIN.getBytes(UTF_8))
                .raw(Seeds.requests(wire))
                .toArray();
    }

    /** What a logger would be sent of the seed. */
    public static byte[] stream(FeedEncoder wire, Path scratch) throws IOException {
        ScriptedSocket client = new ScriptedSocket(JOIN.getBytes(UTF_8));
        relay(seed(wire), client, Files.createTempDirectory(scratch, "relay"));
        return client.heard();
    }

    @Override
    public boolean accepts(byte[] input, Path scratch) throws IOException {
        return relay(input, new ScriptedSocket(input), scratch);
    }

    private static boolean relay(byte[] input, ScriptedSocket client, Path scratch) throws IOException {
        boolean accepted = true;
        try (Spool spool = new Spool(scratch, 1 << 30, Timing.of(Duration.ofHours(1)))) {
            for (Map.Entry<FeedRoute, FeedBody> request : Seeds.requestsIn(input)) {
                try {
                    new SpoolIntake(spool).take(request.getKey(), "session", request.getValue(), Instant.EPOCH);
                } catch (Refusal refusal) {
                    accepted = false;
                }
            }
            MissionState state = new MissionState();
            for (Segments.Line line : spool.read(spool.join("", true)).lines()) {
                state.add(Json.MAPPER.readTree(line.json()));
            }
            state.lines("mission").forEach(new MissionState()::add);
            try (Diagnoses diagnoses = new Diagnoses(new FolderStore(scratch.resolve(Diagnoses.FOLDER)))) {
                new Subscriber(client, spool, new Terrains(scratch), diagnoses, new LogThrottle()).serve("", null);
            }
        }
        return accepted && new String(client.heard(), UTF_8).contains("\"mission\"");
    }
}
