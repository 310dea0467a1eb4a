package org.hotwash.app.operation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.recording.PackageVerifier;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Lands;
import org.hotwash.testing.Mission;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupTest extends WithSite {
    @TempDir
    Path elsewhere;

    private Cli backUp() {
        return Cli.run("backup", elsewhere.resolve("backup"), "--data", data);
    }

    private TestServer restore() throws IOException {
        Cli.succeed(
                "restore",
                elsewhere.resolve("backup"),
                "--data",
                elsewhere.resolve("data"),
                "--archive-dir",
                elsewhere.resolve("archive"));
        return new TestServer(
                elsewhere.resolve("data"),
                Map.of("HOTWASH_ARCHIVE_DIR", elsewhere.resolve("archive").toString()));
    }

    @Test
    void aBackupOfARunningServerComesBackWholeAndItsMissionGoesOn() throws IOException {
        String open = admin.upload(OcapFiles.gzipped("Open"));
        admin.patch(admin.upload(OcapFiles.gzipped("Secret")), "'hidden':true");
        Lands.surveyOf(Lands.Cone.AT_ORIGIN, server).answerAll();
        String token = Cli.succeed("token", "script", "--data", data).strip();
        Mission running = new Mission(game, "a").start("Running").frames(3);
        assertThat(backUp().exitCode()).isZero();
        running.frames(2);
        assertThat(backUp().out()).as("only the journal has changed").contains("Copied 1 files");

        try (TestServer restored = restore()) {
            Api site = new Api(restored.url());
            running.through(restored.game()).frames(1).end();
            Eventually.until("all to be listed", () -> site.titles("").size() == 2);
            assertThat(site.withToken(token).titles("")).containsExactlyInAnyOrder("Open", "Secret", "Running");
            assertThat(site.get(at(open) + "/download").body())
                    .isEqualTo(visitor.get(at(open) + "/download").body());
            site.get("/api/maps/"
                            + Fingerprint.of("reforger", Lands.Cone.AT_ORIGIN).id())
                    .expect(200);
            assertThat(Recorded.read(DurableFiles.list(elsewhere.resolve("archive"), "*running*.zip")
                                    .get(0))
                            .easts(1))
                    .isEqualTo(Mission.range(0, 6));
        }
        assertThat(Cli.run(
                                "restore",
                                elsewhere.resolve("backup"),
                                "--data",
                                elsewhere.resolve("data"),
                                "--archive-dir",
                                elsewhere.resolve("archive"))
                        .err())
                .contains("already holds recordings");
    }

    @Test
    void aJournalThatHasGoneCannotUndoItsPackage() throws IOException {
        Mission mission = new Mission(game, "a").start("Raid").frames(2);
        backUp();
        mission.frames(2).end();
        server.awaitPackage();
        expire();
        backUp();
        assertThat(elsewhere
                        .resolve("backup/temp")
                        .resolve(server.journals().get(0).getParent().getFileName())
                        .resolve("000001.journal"))
                .doesNotExist();
        assertThat(Recorded.read(
                                Recorded.packagesIn(elsewhere.resolve("backup")).get(0))
                        .easts(1))
                .hasSize(4);
    }

    @Test
    void damageIsReportedAndDoesNotReachTheBackup() throws IOException {
        admin.upload(OcapFiles.gzipped("Raid"));
        backUp();
        Files.writeString(server.packages().get(0), "PK damaged");
        Cli second = backUp();
        assertThat(second.exitCode()).isOne();
        assertThat(second.err()).contains("any earlier copy is kept");
        assertThat(PackageVerifier.verify(
                                Recorded.packagesIn(elsewhere.resolve("backup")).get(0))
                        .mission()
                        .title())
                .isEqualTo("Raid");
        assertThat(Cli.run("backup", elsewhere, "--data", data).err()).contains("holds other files");
    }
}
