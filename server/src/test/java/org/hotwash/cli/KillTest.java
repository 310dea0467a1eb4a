package org.hotwash.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.testing.Game.unit;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.recording.PackageVerifier;
import org.hotwash.recording.Series;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.StandInOcap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills the real process at random points of a mission, of its packaging and of its upload. */
@Tag("slow")
class KillTest {
    private static final int UNITS = 200;
    /** While it records. Six or so follow, as it packages and uploads. */
    private static final int KILLS = Integer.getInteger("kills", 3);

    private static final int FRAMES_A_KILL = 20;
    private static final int FRAMES = Math.max(600, KILLS * FRAMES_A_KILL);

    private final long seed = Long.getLong("seed", System.nanoTime());
    private final Random random = new Random(seed);

    @TempDir
    Path folder;

    private StandInOcap ocap;
    private volatile HotwashProcess hotwash;
    private Game game;
    private String session = "";
    private int launches;

    @AfterEach
    void stopEverything() throws IOException {
        game.close();
        hotwash.close();
        ocap.close();
    }

    private void launch() throws IOException {
        launches++;
        hotwash = HotwashProcess.run(folder, ocap.settings(), "serve");
    }

    private void relaunchAndConnect() throws IOException {
        launch();
        game = new Game(hotwash.awaitPort()).as(session);
    }

    @Test
    void everyAcknowledgedRowIsInTheResultOnce() throws Exception {
        System.out.println("Repeat with -Dseed=" + seed);
        ocap = new StandInOcap();
        relaunchAndConnect();
        session = game.start().session();
        recordWhileBeingKilled();

        // The first upload is cut off before it is stored, and the second before it is answered.
        ocap.mishaps.add(StandInOcap.Mishap.ERROR_BEFORE_STORING);
        ocap.beforeStoring = () -> {
            if (ocap.attempts.get() == 1) {
                hotwash.close();
            }
        };
        ocap.afterStoring = () -> hotwash.close();
        game.end();
        for (String stage : List.of("archive", "archive", "outbox", "outbox")) {
            Eventually.until("work in " + stage, () -> ocap.attempts.get() > 0 || hasFiles(stage));
            LockSupport.parkNanos(random.nextLong(150_000_000));
            hotwash.close();
            launch();
        }
        Eventually.until("the upload to be settled", () -> {
            if (!hotwash.isAlive()) {
                launch();
            }
            return !DurableFiles.list(folder.resolve("data/outbox/sent"), "*").isEmpty();
        });

        assertThat(ocap.uploads).hasSize(1);
        assertWhole(ocap.uploads.get(0).json());
        assertThat(Recorded.packagesIn(folder.resolve("data"))).hasSize(1);
        assertThat(PackageVerifier.verify(
                                Recorded.packagesIn(folder.resolve("data")).get(0))
                        .count(Series.TRACKS))
                .isEqualTo((long) UNITS * FRAMES);
        System.out.printf(
                "Killed %d times, and each of %d acknowledged rows is there once%n", launches - 1, UNITS * FRAMES);
    }

    /** A draft, or else what it became. */
    private boolean hasFiles(String stage) throws IOException {
        Path files = folder.resolve("data").resolve(stage);
        return Files.isDirectory(files)
                && !DurableFiles.list(files, "*.{draft,zip,parcel}").isEmpty();
    }

    /** Like a game, it repeats only the request that was not acknowledged. */
    private void recordWhileBeingKilled() throws IOException {
        int stretch = FRAMES / KILLS;
        Set<Integer> fatalFrames = IntStream.range(0, KILLS)
                .mapToObj(kill -> kill * stretch + random.nextInt(stretch))
                .collect(Collectors.toSet());
        CompletableFuture<Void> kill = CompletableFuture.completedFuture(null);
        for (int frame = 0; frame < FRAMES; frame++) {
            if (fatalFrames.contains(frame)) {
                // So that each kill has a process of its own.
                kill.join();
                sendUntilAcknowledged("events", "'events':[]");
                HotwashProcess victim = hotwash;
                long delay = random.nextLong(20_000_000);
                kill = CompletableFuture.runAsync(() -> {
                    LockSupport.parkNanos(delay);
                    victim.close();
                });
            }
            int east = frame;
            String rows = IntStream.range(0, UNITS)
                    .mapToObj(id -> unit(id, east + id))
                    .collect(Collectors.joining(","));
            sendUntilAcknowledged("frames", "'frameNum':" + frame + ",'units':[" + rows + "]");
            sendUntilAcknowledged("events", "'events':[[" + frame + ",'hit',1,[2,'M16'],5]]");
        }
        kill.join();
        sendUntilAcknowledged("events", "'events':[]");
    }

    private void sendUntilAcknowledged(String route, String keys) throws IOException {
        while (true) {
            try {
                game.send(route, keys);
                return;
            } catch (IOException killed) {
                hotwash.awaitExit();
                relaunchAndConnect();
            }
        }
    }

    private static void assertWhole(JsonNode export) {
        assertThat(export.get("entities")).hasSize(UNITS);
        for (int id = 0; id < UNITS; id++) {
            assertThat(export.at("/entities/" + id + "/positions")
                            .valueStream()
                            .mapToInt(row -> row.at("/0/0").asInt())
                            .toArray())
                    .isEqualTo(IntStream.range(id, id + FRAMES).toArray());
        }
        assertThat(export.get("events")
                        .valueStream()
                        .mapToInt(event -> event.get(0).asInt())
                        .toArray())
                .isEqualTo(IntStream.range(0, FRAMES).toArray());
    }
}
