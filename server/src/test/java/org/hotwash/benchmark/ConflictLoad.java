package org.hotwash.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.hotwash.io.json.Json;
import org.hotwash.io.net.WebAddress;
import org.hotwash.simulator.Battle;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.Scenario;
import org.hotwash.simulator.client.BatchEncoder;
import org.hotwash.simulator.client.FeedClient;
import org.hotwash.simulator.client.SurveyClient;
import org.hotwash.testing.Api;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;

/** Four hours of a Conflict server, kept as two data folders: one a few minutes before the end, and one after it. */
record ConflictLoad(Path running, Path finished, Path lastBatches) {
    private static final int FRAMES_LEFT = 300;

    /** A folder that already holds them is used as it is. */
    static ConflictLoad in(Path folder) throws IOException {
        ConflictLoad load =
                new ConflictLoad(folder.resolve("running"), folder.resolve("finished"), folder.resolve("last.jsonl"));
        if (!Files.exists(load.finished)) {
            load.record();
            load.finish();
        }
        return load;
    }

    static void post(Game game, String batch) throws IOException {
        assertThat(game.post("/api/session/batch", batch.getBytes(UTF_8)).status())
                .isEqualTo(200);
    }

    static Path copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        return to;
    }

    private void record() throws IOException {
        Scenario conflict = Scenario.CONFLICT;
        Battle battle = new Battle(
                new BattleOptions(conflict, 1, conflict.units, conflict.vehicles, conflict.frames, 1, Instant.now()));
        BatchEncoder wire = new BatchEncoder();
        List<String> last = new ArrayList<>();
        try (HotwashProcess hotwash = HotwashProcess.launch(running, Map.of(), "serve");
                Game game = new Game(hotwash.awaitPort())) {
            FeedClient client = new FeedClient(WebAddress.parse("http://127.0.0.1:" + hotwash.awaitPort()), "");
            new SurveyClient(client, Battle.GAME, Battle.WORLD, Battle.land()).answerAll();
            for (int frame = 0; battle.hasNext(); frame++) {
                String batch = Json.MAPPER.writeValueAsString(
                        wire.write(battle.next()).get(0).body().put("sessionId", "conflict"));
                if (frame < conflict.frames - FRAMES_LEFT) {
                    post(game, batch);
                } else {
                    last.add(batch);
                }
            }
            hotwash.terminate();
        }
        Files.write(lastBatches, last);
    }

    private void finish() throws IOException {
        try (HotwashProcess hotwash = HotwashProcess.launch(copy(running, finished), Map.of(), "serve");
                Game game = new Game(hotwash.awaitPort())) {
            for (String batch : Files.readAllLines(lastBatches)) {
                post(game, batch);
            }
            Api site = new Api("http://127.0.0.1:" + hotwash.awaitPort());
            Awaitility.await()
                    .atMost(Duration.ofMinutes(10))
                    .pollInterval(Duration.ofSeconds(1))
                    .until(() -> site.json("/api/players").get("total").asInt() > 0);
            hotwash.terminate();
        }
    }
}
