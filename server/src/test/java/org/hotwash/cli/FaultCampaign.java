package org.hotwash.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.app.ShutdownStack;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.mission.Remarks;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cable;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.Mission;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.Seaweed;
import org.hotwash.testing.StandInOcap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The faults that {@code scripts/faults} brings about besides {@link KillTest}'s. They take too long for every change. */
class FaultCampaign {
    private static final String TOKEN = "token-of-a-script";

    @TempDir
    Path folder;

    private final Map<String, String> settings = new HashMap<>(Map.of("HOTWASH_ADMIN_TOKEN", TOKEN));
    private final ShutdownStack parts = new ShutdownStack();
    private HotwashProcess hotwash;
    private Game game;
    private Api site;

    @AfterEach
    void stopEverything() {
        parts.close();
    }

    private void launch(String... wrapper) throws IOException {
        hotwash = parts.keep(HotwashProcess.runUnder(List.of(wrapper), folder, settings, "serve"));
        game = parts.keep(new Game(hotwash.awaitPort()));
        site = new Api("http://127.0.0.1:" + hotwash.awaitPort()).withToken(TOKEN);
    }

    private String awaitReady(String title) throws IOException {
        String query = "/api/recordings?title=" + title;
        Eventually.until(
                title + " to be packaged",
                () -> site.get(query).json().at("/items/0/status").asText().equals("ready"));
        return "/api/recordings/" + site.json(query).at("/items/0/id").asText();
    }

    private Recorded download(String title) throws IOException {
        return Recorded.read(Files.write(
                folder.resolve("download.zip"),
                site.get(awaitReady(title) + "/download").expect(200).body()));
    }

    private void assertWhole(String title, int frames) throws IOException {
        Recorded recorded = download(title);
        assertThat(recorded.easts(1)).isEqualTo(Mission.range(0, frames));
        assertThat(recorded.manifest().remarks()).isEqualTo(new Remarks("missionEnd", List.of(), List.of(), List.of()));
    }

    /** On a real, small file system, which only the server's own mount namespace has. */
    @Test
    void aFullDiskHoldsUpTheFeedAndThePackagingAndLosesNothing() throws IOException {
        Path data = Files.createDirectory(folder.resolve("data"));
        launch(
                "unshare",
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                "mount -t tmpfs -o size=40m tmpfs data && exec \"$@\"",
                "sh");
        hotwash.awaitOutput("is left on the disk");
        Path ballast = Path.of("/proc/" + hotwash.pid() + "/root" + data.toRealPath() + "/ballast");
        Mission ending = new Mission(parts.keep(new Game(hotwash.awaitPort())), "ending")
                .start("Ending")
                .frames(5);
        game.start().frame(0, Game.unit(1, 0));
        assertThatThrownBy(() -> Files.write(ballast, new byte[50 << 20])).hasMessageContaining("No space");

        ending.end();
        hotwash.awaitOutput("Could not finish");
        int frame = 1;
        while (game.attempt("frames", "'frameNum':" + frame + ",'units':[" + Game.unit(1, frame) + "]")
                        .status()
                == 200) {
            frame++;
        }
        assertThat(site.get("/ready").expect(503).text()).contains("journals");

        Files.delete(ballast);
        game.frame(frame, Game.unit(1, frame)).end();
        assertWhole("Test", frame + 1);
        assertWhole("Ending", 5);
    }

    @Test
    void aDestroyedBlockOfAJournalLosesOnlyItsMessagesAndSaysSo() throws IOException {
        launch();
        Mission mission = new Mission(game, "a").start("Holed").frames(1000);
        hotwash.close();
        Path journal = DurableFiles.list(
                        DurableFiles.list(folder.resolve("data/temp"), "[0-9a-f]*")
                                .get(0),
                        "*")
                .get(0);
        byte[] bytes = Files.readAllBytes(journal);
        Arrays.fill(bytes, 16_384, 20_480, (byte) 0);
        Files.write(journal, bytes);

        launch();
        mission.through(game).frames(1).end();
        Recorded recorded = download("Holed");
        Remarks remarks = recorded.manifest().remarks();
        Remarks.Gap gap = remarks.gaps().get(0);
        assertThat(remarks.gaps()).hasSize(1);
        assertThat(gap.messages()).isLessThanOrEqualTo(4096 / (bytes.length / 1002) + 3);
        assertThat(remarks.warnings().toString()).contains("warning.bytesLost");
        assertThat(recorded.easts(1))
                .containsAll(Mission.range(0, (int) (gap.fromMs() / 1000) + 1))
                .containsAll(Mission.range((int) (gap.toMs() / 1000), 1001));
    }

    @Test
    void aDamagedPackageIsNamedAndAllElseStillOpens() throws IOException {
        launch();
        new Mission(game, "a").start("Damaged").frames(600).end();
        String damaged = awaitReady("Damaged");
        Path file = Recorded.packagesIn(folder.resolve("data")).get(0);
        new Mission(game, "b").start("Sound").frames(3).end();
        awaitReady("Sound");
        byte[] bytes = Files.readAllBytes(file);
        bytes[new String(bytes, ISO_8859_1).indexOf("tracks/00001.bin.gz") + 40] ^= 0x55;
        Files.write(file, bytes);

        assertThat(site.get(damaged + "/package/tracks/00001.bin.gz").problem(500))
                .contains("tracks/00001.bin.gz is damaged");
        site.get(damaged + "/package/tracks/00002.bin.gz").expect(200);
        assertThat(Cli.run("verify", file).err()).contains("tracks/00001.bin.gz is damaged");
        assertWhole("Sound", 3);
    }

    @Test
    void aClockThatJumpsEndsNoMission() throws IOException {
        Path clock = Files.writeString(folder.resolve("clock"), "+0");
        settings.putAll(Map.of(
                "LD_PRELOAD",
                "/usr/$LIB/faketime/libfaketimeMT.so.1",
                "FAKETIME_TIMESTAMP_FILE",
                clock.toString(),
                "FAKETIME_CACHE_DURATION",
                "1",
                "FAKETIME_DONT_FAKE_MONOTONIC",
                "1",
                "FAKETIME_FORCE_MONOTONIC_FIX",
                "0"));
        launch();
        Mission mission = new Mission(game, "a").start("Jumping").frames(10);
        for (int days : List.of(400, -800, 0)) {
            DurableFiles.write(clock, "%+dd".formatted(days).getBytes(UTF_8));
            Eventually.until("the server's clock to jump", () -> {
                Instant shown = Instant.from(DateTimeFormatter.RFC_1123_DATE_TIME.parse(
                        site.get("/healthcheck").header("Date")));
                return Duration.between(Instant.now().plus(Duration.ofDays(days)), shown)
                                .abs()
                                .toHours()
                        == 0;
            });
            new Mission(parts.keep(new Game(hotwash.awaitPort())), "at" + days)
                    .start("Short" + days)
                    .frames(2)
                    .end();
            assertWhole("Short" + days, 2);
            mission.frames(10);
        }
        mission.end();
        assertWhole("Jumping", 40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"DATABASE_URL", "HOTWASH_S3_URL", "OCAP_WEB_URL"})
    void whatCannotBeReachedOnlyDelaysAMission(String setting) throws IOException {
        StandInOcap ocap = parts.keep(new StandInOcap());
        settings.putAll(Seaweed.withPostgres());
        settings.putAll(ocap.settings());
        Cable cable = parts.keep(new Cable(settings.get(setting)));
        settings.compute(setting, (name, url) -> cable.reroute(url));
        launch();
        Mission mission = new Mission(game, "a").start("Patient").frames(5);

        cable.cut();
        mission.frames(5).end();
        Mission next = new Mission(game, "b").start("Next").frames(5);
        if (setting.equals("OCAP_WEB_URL")) {
            Eventually.until(
                    "an upload to fail",
                    () -> !site.json("/api/status")
                            .at("/outbox/0/problem")
                            .asText()
                            .isEmpty());
        } else {
            hotwash.awaitOutput("Could not finish");
            Eventually.until("it to be unready", () -> site.get("/ready").status() == 503);
            assertThat(site.get("/api/players").problem(503)).contains("not answering");
        }
        hotwash.close();
        cable.mend();
        launch();

        next.through(game).frames(5).end();
        assertWhole("Patient", 10);
        assertWhole("Next", 10);
        Eventually.until(
                "the outbox to empty",
                () -> ocap.uploads.size() >= 2
                        && site.json("/api/status").path("outbox").isEmpty());
        assertThat(ocap.uploads)
                .extracting(upload -> upload.fields().get("missionName"))
                .containsExactlyInAnyOrder("Patient", "Next");

        cable.cut();
        new Mission(game, "c").start("Unbroken").frames(3).end();
        hotwash.awaitOutput(setting.equals("OCAP_WEB_URL") ? "was not uploaded" : "Could not finish");
        cable.mend();
        assertWhole("Unbroken", 3);
        ocap.awaitUpload(3);
    }
}
