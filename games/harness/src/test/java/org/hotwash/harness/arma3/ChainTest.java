package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scripts, the extension, a relay and a logger, of which the last three are processes. */
@Tag("slow")
class ChainTest {
    private static final int FRAMES = 600;
    private static final int FRAMES_A_TURN = 50;
    private static final Pattern RELAY_PORT = Pattern.compile("Loggers can connect to \\S*:(\\d+)");

    @TempDir
    Path folder;

    private HotwashProcess relay;
    private HotwashProcess logger;
    private int feedPort;
    private int relayPort;

    private void startRelay() throws IOException {
        relay = HotwashProcess.run(
                folder.resolve("relay"),
                Map.of("LISTEN_ADDR", "127.0.0.1:" + feedPort, "HOTWASH_RELAY_ADDR", "127.0.0.1:" + relayPort),
                "relay");
        feedPort = relay.awaitPort();
        relayPort = Integer.parseInt(RELAY_PORT
                .matcher(relay.output())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    private void startLogger() throws IOException {
        logger = HotwashProcess.run(
                folder.resolve("logger"), Map.of(), "logger", "--server", "127.0.0.1", "--port", "" + relayPort);
        logger.awaitOutput("Connected to the relay");
    }

    @AfterEach
    void stopAll() {
        Stream.of(relay, logger).filter(Objects::nonNull).forEach(HotwashProcess::close);
    }

    @Test
    void theRecordingIsWholeThoughTheRelayAndTheLoggerAreKilledInTurn() throws IOException {
        startRelay();
        startLogger();
        try (GameServer server =
                new GameServer(Files.createDirectory(folder.resolve("game")), "http://127.0.0.1:" + feedPort)) {
            Arma3Battle stage = server.stage(new BattleOptions(11, 48, 6, FRAMES, 1, Instant.EPOCH));
            for (int frame = 0; frame < FRAMES; ) {
                stage.playUntil(frame += FRAMES_A_TURN);
                relay.close();
                stage.playUntil(frame += FRAMES_A_TURN);
                startRelay();
                server.awaitDelivery();

                stage.playUntil(frame += FRAMES_A_TURN);
                logger.close();
                // In the last round, the mission ends while the logger is away.
                stage.playUntil(frame += FRAMES_A_TURN);
                server.awaitDelivery();
                startLogger();
            }

            Path data = folder.resolve("logger/data");
            Eventually.until("the package", () -> !Recorded.packagesIn(data).isEmpty());
            assertThat(Recorded.packagesIn(data)).hasSize(1);
            stage.compare(Recorded.read(Recorded.packagesIn(data).get(0))).assertWhole();
        }
    }
}
