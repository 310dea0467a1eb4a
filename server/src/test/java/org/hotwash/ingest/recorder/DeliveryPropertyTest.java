package org.hotwash.ingest.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.io.json.Json;
import org.hotwash.simulator.Battle;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.simulator.client.BaselineEncoder;
import org.hotwash.simulator.client.BatchEncoder;
import org.hotwash.simulator.client.FeedEncoder;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;

/** However the network orders, splits and repeats a mission's messages, the recording is the same. */
@Tag("slow")
class DeliveryPropertyTest {
    private Path data;
    private TestServer server;

    @BeforeProperty
    void startServer() throws IOException {
        data = Files.createTempDirectory(Path.of("target"), "delivery");
        server = new TestServer(data);
    }

    @AfterProperty
    void stopServer() throws IOException {
        server.close();
    }

    private static BattleOptions battle(long seed) {
        return new BattleOptions(seed, 12, 2, 70, 4, Instant.parse("2026-03-07T18:00:00Z"));
    }

    private static List<FeedEncoder.Request> requests(BattleOptions options, FeedEncoder wire) {
        List<FeedEncoder.Request> requests = new ArrayList<>();
        new Battle(options).forEachRemaining(updates -> requests.addAll(wire.write(updates)));
        return requests;
    }

    @Property(tries = 25, shrinking = ShrinkingMode.OFF)
    void batchesInAnyOrderGiveTheGroundTruth(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<JsonNode> messages = new ArrayList<>();
        requests(battle(seed), new BatchEncoder())
                .forEach(request -> request.body().get("messages").forEach(messages::add));
        List<FeedEncoder.Request> batches = new ArrayList<>();
        for (JsonNode message : shuffledWithRepeats(messages, random)) {
            if (batches.isEmpty() || random.nextInt(4) == 0) {
                batches.add(new FeedEncoder.Request(FeedRoute.BATCH, Json.MAPPER.createObjectNode()));
            }
            batches.get(batches.size() - 1).body().withArrayProperty("messages").add(message);
        }
        deliver(batches).assertMatches(GroundTruth.of(battle(seed)));
    }

    @Property(tries = 25, shrinking = ShrinkingMode.OFF)
    void baselineRequestsInAnyOrderGiveTheSameRecording(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<FeedEncoder.Request> orderly = requests(battle(seed), new BaselineEncoder());
        List<FeedEncoder.Request> pieces = new ArrayList<>();
        orderly.stream().skip(1).forEach(request -> pieces.addAll(split(request, random)));
        List<FeedEncoder.Request> chaotic = shuffledWithRepeats(pieces, random);
        chaotic.add(0, orderly.get(0));

        Recorded expected = deliver(orderly);
        Recorded actual = deliver(chaotic);
        assertThat(expected.snapshots()).hasSize(70);
        assertThat(actual.snapshots()).isEqualTo(expected.snapshots());
        assertThat(actual.entities()).isEqualTo(expected.entities());
        assertThat(Recorded.counted(actual.events())).isEqualTo(Recorded.counted(expected.events()));
    }

    /** Equal items stay together, since two equal requests are by definition a retry. */
    private static List<FeedEncoder.Request> split(FeedEncoder.Request request, Random random) {
        List<FeedEncoder.Request> pieces = new ArrayList<>();
        int count = random.nextInt(1, 4);
        for (int piece = 0; piece < count; piece++) {
            int number = piece;
            ObjectNode body = request.body().deepCopy();
            body.valueStream()
                    .filter(JsonNode::isArray)
                    .forEach(list ->
                            ((ArrayNode) list).removeIf(item -> Math.floorMod(item.hashCode(), count) != number));
            pieces.add(new FeedEncoder.Request(request.route(), body));
        }
        return pieces;
    }

    private static <T> List<T> shuffledWithRepeats(List<T> items, Random random) {
        List<T> all = new ArrayList<>(items);
        items.stream().filter(item -> random.nextInt(3) == 0).forEach(all::add);
        Collections.shuffle(all, random);
        return all;
    }

    private Recorded deliver(List<FeedEncoder.Request> requests) throws IOException {
        String session = UUID.randomUUID().toString();
        try (Game game = new Game(server.port())) {
            for (FeedEncoder.Request request : requests) {
                byte[] body = Json.bytes(
                        Json.MAPPER.createObjectNode().put("sessionId", session).setAll(request.body()));
                assertThat(game.post("/api/session/" + request.route().path(), body)
                                .status())
                        .isEqualTo(200);
            }
        }
        // Once the first journal has gone, the package is final.
        Path journal =
                data.resolve("temp").resolve(SessionFolder.keyOf(session)).resolve("000001.journal");
        server.pass(TestServer.TIMEOUT);
        Eventually.until("the journal to go", () -> !Files.exists(journal));
        Recorded recorded = server.awaitPackage();
        Files.delete(server.packages().get(0));
        return recorded;
    }
}
