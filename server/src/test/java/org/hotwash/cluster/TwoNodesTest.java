package org.hotwash.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.io.json.Json;
import org.hotwash.io.net.WebAddress;
import org.hotwash.simulator.client.FeedClient;
import org.hotwash.simulator.client.SurveyClient;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.Lands;
import org.hotwash.testing.LiveClient;
import org.hotwash.testing.Mission;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.RoomClient;
import org.hotwash.testing.Seaweed;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One node is a process of its own, so that it can be killed. */
@Tag("slow")
class TwoNodesTest {
    private static final String TOKEN = "token-of-a-script";
    private static final String PASSWORD = "the password";

    @TempDir
    Path folder;

    private static String awaitListed(Api site, String title, String status) throws IOException {
        String query = "/api/recordings?title=" + title;
        Eventually.until(
                title + " to be " + status,
                () -> site.json(query).at("/items/0/status").asText().equals(status));
        return site.json(query).at("/items/0/id").asText();
    }

    @Test
    void eitherServesWhatTheOtherRecordsAndOutlivesIt() throws IOException {
        Map<String, String> settings = Seaweed.withPostgres();
        settings.putAll(Map.of("HOTWASH_ADMIN_TOKEN", TOKEN, "HOTWASH_ADMIN_PASSWORD", PASSWORD));
        try (HotwashProcess doomed = HotwashProcess.run(folder.resolve("a"), settings, "serve");
                TestServer survivor = new TestServer(folder.resolve("b"), settings)) {
            String first = "http://127.0.0.1:" + doomed.awaitPort();
            Api visitor = new Api(survivor.url());
            Api admin = visitor.signIn(PASSWORD);
            Game game = new Game(doomed.awaitPort());
            new SurveyClient(new FeedClient(WebAddress.parse(first), ""), "reforger", "cone", Lands.Cone.AT_ORIGIN)
                    .answerAll();
            new Mission(game, "done")
                    .start("Finished", Lands.startKeys("reforger", Lands.Cone.AT_ORIGIN))
                    .frames(3)
                    .end();
            String finished = awaitListed(visitor, "Finished", "ready");
            Mission running = new Mission(game, "on").start("Running").frames(3);
            String live = awaitListed(admin, "Running", "live");

            game.send("diagnostics", "'serverId':'Far','game':'reforger'");
            Eventually.until(
                    "the diagnostics",
                    () -> admin.json("/api/diagnostics")
                            .at("/servers/0/latest/server")
                            .asText()
                            .equals("Far"));

            assertThat(visitor.titles(""))
                    .as("the live rule holds on every node")
                    .containsExactly("Finished");
            visitor.get("/api/recordings/" + live + "/package/manifest.json").problem(403);
            try (LiveClient watcher = admin.watch(live)) {
                watcher.awaitFrame(2);
                String entry = watcher.awaitMessage("state")
                        .at("/manifest/blocks/tracks/0/entry")
                        .asText();
                admin.get("/api/recordings/" + live + "/package/" + entry).expect(200);
                running.frames(2);
                watcher.awaitFrame(4);
            }

            try (RoomClient presenter =
                            new RoomClient().connect(new Api(first), finished).hello("Able", "", false);
                    RoomClient follower =
                            new RoomClient().connect(visitor, finished).hello("Baker", presenter.room(), false)) {
                presenter.show(2000);
                follower.awaitView(2000);
                admin.with("Content-Type", "application/json")
                        .send(
                                "PUT",
                                "/api/recordings/" + finished + "/notes/bookmarks/a",
                                Json.bytes(Map.of("ms", 0, "verdict", "improve", "comment", "Slow")))
                        .expect(204);
                presenter.await(
                        "note", change -> change.at("/note/comment").asText().equals("Slow"));
                String order = "/api/recordings/" + finished + "/notes/order";
                admin.with("Content-Type", "application/json")
                        .send(
                                "PUT",
                                order,
                                Json.bytes(Map.of(
                                        "revision",
                                        visitor.json(order).get("revision"),
                                        "order",
                                        Map.of("intent", "Hold"))))
                        .expect(200);
                presenter.await("order", change -> true);
                doomed.close();
                follower.awaitClose();
            }

            String recording = "/api/recordings/" + finished;
            visitor.get(recording + "/download").expect(200);
            assertThat(visitor.json(recording + "/notes")
                            .at("/bookmarks/0/comment")
                            .asText())
                    .isEqualTo("Slow");
            assertThat(visitor.json(recording + "/notes/order")
                            .at("/order/intent")
                            .asText())
                    .isEqualTo("Hold");
            Eventually.until(
                    "the map", () -> visitor.json(recording).path("map").isObject());
            assertThat(admin.get("/api/recordings/" + live + "/package/manifest.json")
                            .problem(503))
                    .contains("not answering");
            new Mission(survivor.game(), "new").start("Meanwhile").frames(2).end();
            awaitListed(visitor, "Meanwhile", "ready");
            Eventually.until("the rooms to move", () -> {
                try (RoomClient client = new RoomClient().connect(visitor, finished)) {
                    return client.isSeatedAs("Baker");
                }
            });

            try (HotwashProcess back = HotwashProcess.run(folder.resolve("a"), settings, "serve")) {
                running.through(new Game(back.awaitPort())).frames(2).end();
                assertThat(awaitListed(visitor, "Running", "ready")).isEqualTo(live);
                Path file = Files.write(
                        folder.resolve("running.zip"),
                        visitor.get("/api/recordings/" + live + "/download").body());
                assertThat(Recorded.read(file).easts(1)).isEqualTo(Mission.range(0, 7));
                assertThat(doomed.output() + back.output()).doesNotContain("p@ss", "p%40ss", "of-the-tests");
            }
        }
    }
}
