package org.hotwash.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.testing.Game.unit;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code serve} as a real process. */
@Tag("slow")
class ServeProcessTest {
    @TempDir
    Path folder;

    private Recorded awaitPackage(HotwashProcess hotwash) throws IOException {
        hotwash.awaitOutput("Mission packaged");
        return Recorded.read(Recorded.packagesIn(folder.resolve("data")).get(0));
    }

    @Test
    void sigtermStopsCleanlyAndTheMissionGoesOnUntilItTimesOut() throws IOException {
        String session;
        try (HotwashProcess first = HotwashProcess.run(folder, Map.of(), "serve");
                Game game = new Game(first.awaitPort())) {
            session = game.start().frame(0, unit(1, 0)).session();
            assertThat(first.terminate()).isZero();
            assertThat(first.output()).contains("Stopped").doesNotContain("ERROR", session);
        }
        try (HotwashProcess second = HotwashProcess.run(folder, Map.of(), "serve");
                Game game = new Game(second.awaitPort())) {
            game.as(session).frame(1, unit(1, 1));
        }
        try (HotwashProcess third = HotwashProcess.run(folder, Map.of(), "serve", "--session-timeout", "1s")) {
            assertThat(awaitPackage(third).easts(1)).containsExactly(0, 1);
        }
    }

    @Test
    void whatCannotBeSharedOrUnderstoodStopsStartUp() throws IOException {
        try (HotwashProcess first = HotwashProcess.run(folder, Map.of(), "serve")) {
            int port = first.awaitPort();
            assertStops(
                    Map.of("HOTWASH_TEMP_DIR", folder.resolve("data/temp").toString()),
                    1,
                    "in use by another Hotwash process");
            assertStops(Map.of("LISTEN_ADDR", "127.0.0.1:" + port), 1, "port " + port + " is already in use");
            assertStops(Map.of("SESSION_TIMEOUT", "soon"), 2, "SESSION_TIMEOUT");
        }
    }

    private void assertStops(Map<String, String> environment, int exitCode, String words) throws IOException {
        try (HotwashProcess second = HotwashProcess.run(folder.resolve("second"), environment, "serve")) {
            assertThat(second.awaitExit()).isEqualTo(exitCode);
            assertThat(second.output()).contains(words).doesNotContain("\tat ");
        }
    }

    /** A limit on file size fails a write part of the way through, as a full disk does. */
    @Test
    void aFullDiskGivesA503AndDamagesNothing() throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "prlimit is Linux's");
        try (HotwashProcess hotwash = HotwashProcess.run(folder, Map.of(), "serve");
                Game game = new Game(hotwash.awaitPort())) {
            game.start();
            hotwash.limitFileSize("10000");
            int frame = 0;
            Game.Reply reply;
            do {
                reply = game.attempt("frames", "'frameNum':" + frame + ",'units':[" + unit(1, frame) + "]");
            } while (reply.status() == 200 && ++frame < 1000);
            assertThat(reply.status()).isEqualTo(503);
            assertThat(reply.body()).contains("\"retry\":true");

            hotwash.limitFileSize("unlimited");
            game.frame(frame, unit(1, frame)).end();
            Recorded recorded = awaitPackage(hotwash);
            assertThat(recorded.easts(1))
                    .isEqualTo(IntStream.rangeClosed(0, frame).boxed().toList());
            assertThat(recorded.manifest().remarks().warnings()).isEmpty();
        }
    }
}
