package org.hotwash.ingest.relay;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.app.Server;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.Mission;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a relay with a game to feed it, and starts loggers when asked. */
abstract class WithRelay {
    static final String TOKEN = "token-of-a-script";

    @TempDir
    Path folder;

    final List<Closeable> running = new ArrayList<>();
    TestServer relay;
    Game game;

    @BeforeEach
    void startRelay() throws IOException {
        relay = relayIn("relay");
        game = relay.game();
    }

    TestServer relayIn(String name) throws IOException {
        return keep(
                new TestServer(Server.Mode.RELAY, folder.resolve(name), Map.of("HOTWASH_RELAY_ADDR", "127.0.0.1:0")));
    }

    /** On the port that it had. */
    void restartRelay(Map<String, String> settings) throws IOException {
        Map<String, String> all = new HashMap<>(settings);
        all.put("HOTWASH_RELAY_ADDR", "127.0.0.1:" + relay.relayPort());
        relay.restart(all);
        game = relay.game().as(game.session());
    }

    TestServer logger(String name, Map<String, String> settings) throws IOException {
        Map<String, String> all =
                new HashMap<>(Map.of("HOTWASH_ADMIN_TOKEN", TOKEN, "HOTWASH_LOGGER_PORT", "" + relay.relayPort()));
        all.putAll(settings);
        return keep(new TestServer(Server.Mode.LOGGER, folder.resolve(name), all));
    }

    static Api adminOf(TestServer logger) {
        return new Api(logger.url()).withToken(TOKEN);
    }

    static void awaitSeconds(TestServer logger, int seconds) {
        Eventually.until(
                "the logger to catch up",
                () -> adminOf(logger)
                                .json("/api/status")
                                .at("/missions/0/durationSeconds")
                                .asInt(-1)
                        == seconds);
    }

    /** Waits until the logger has a frame of the newest mission. */
    static void awaitStarted(TestServer logger, String title) {
        Eventually.until(title, () -> adminOf(logger).titles("").contains(title));
    }

    /** About 50 kB for each. */
    static void sendBulk(Mission mission, int count) throws IOException {
        for (int i = 0; i < count; i++) {
            mission.frames(1).note("x".repeat(50_000));
        }
    }

    <T extends Closeable> T keep(T part) {
        running.add(0, part);
        return part;
    }

    @AfterEach
    void stopAll() throws IOException {
        for (Closeable part : running) {
            part.close();
        }
    }
}
