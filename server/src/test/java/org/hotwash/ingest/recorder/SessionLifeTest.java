package org.hotwash.ingest.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.testing.Game.unit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Policy;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ends, timeouts, late data and restarts. */
class SessionLifeTest extends WithServer {

    @Test
    void aStragglerWithinTheQuietWaitIsInTheUpload() throws IOException {
        game.start().frame(0, unit(1, 0)).end();
        server.awaitPackage();
        game.frame(1, unit(1, 1));
        assertThat(awaitUpload(1).json().at("/entities/0/positions")).hasSize(2);
    }

    @Test
    void laterDataRewritesThePackageAndIsNotUploadedAgain() throws IOException {
        game.start().frame(0, unit(1, 0));
        String id = finish().manifest().id();
        awaitUpload(1);
        restart();
        game.frame(1, unit(1, 1)).send("end", "'endReason':'again'");
        expire();
        Recorded rewritten = server.awaitPackage();
        assertThat(rewritten.manifest().id()).isEqualTo(id).isNotEqualTo(game.session());
        assertThat(rewritten.easts(1)).containsExactly(0, 1);
        assertThat(ocap.uploads).hasSize(1);
    }

    @Test
    void anEndedSessionIsForgottenAfterTheTimeout() throws IOException {
        game.start().frame(0, unit(1, 0)).end();
        expire();
        assertThat(game.attempt("frames", "'frameNum':1").status()).isEqualTo(404);
        Eventually.until("nothing to be left", () -> server.journals().isEmpty());
    }

    @Test
    void aSilentMissionIsPackagedAndResumesAsTheNextPart() throws IOException {
        game.start()
                .send("entities", "'entities':[{'id':1,'type':'unit','name':'Able','side':'EAST','group':'Alpha'}]");
        game.frame(0, unit(1, 0)).frame(1, unit(1, 1));
        server.pass(TestServer.TIMEOUT);
        server.awaitPackage();
        game.frame(1, unit(1, 1)).frame(500, unit(1, 7)).end();
        List<Recorded> parts = server.awaitPackages(2);
        assertThat(parts.get(0).manifest().remarks().endReason()).isEqualTo("timeout");
        assertThat(parts.get(1).manifest().previous())
                .isEqualTo(parts.get(0).manifest().id());
        assertThat(parts.get(1).track(1)).containsOnlyKeys(0);
        assertThat(parts.get(1).entity(1).declared().group()).isEqualTo("Alpha");
        assertThat(awaitUpload(2).fields()).containsEntry("missionName", "Test (part 2)");
    }

    @Test
    void aStartAloneIsNoMission() throws IOException {
        game.start();
        expire();
        assertThat(server.packages()).isEmpty();
    }

    @Test
    void aRestartCarriesOnEverySession() throws IOException {
        Game other = server.game().start("'startTime':'2020-01-01T00:00:00Z'").frame(0, unit(9, 90));
        game.start().frame(0, unit(1, 0));
        restart();
        game.frame(1, unit(1, 1)).end();
        server.game().as(other.session()).frame(1, unit(9, 91)).end();
        List<Recorded> both = server.awaitPackages(2);
        assertThat(both.get(0).easts(9)).containsExactly(90, 91);
        assertThat(both.get(1).easts(1)).containsExactly(0, 1);
    }

    @ParameterizedTest
    @CsvSource({"1800, 0, 1800", "1800, 600, 1200", "1800, 99999, 180", "5, 99999, 5", "1800, -500, 1800"})
    void afterARestartAGameGetsTimeForItsBacklog(int timeout, int silent, int left) {
        assertThat(Timing.of(Duration.ofSeconds(timeout)).timeoutAfterRestart(silent * 1000L))
                .isEqualTo(left * 1000L);
    }

    @Test
    void aSilenceIsCountedAcrossARestart() throws IOException {
        Path temp = data.resolve("temp");
        long then = System.currentTimeMillis() - Duration.ofMinutes(10).toMillis();
        server.close();
        try (SessionFolder folder = SessionFolder.create(
                temp.resolve(SessionFolder.keyOf("old")), JournalRecord.Opened.first(then, true, Policy.EVERYTHING))) {
            folder.open()
                    .append(new JournalRecord.Received(
                            then, List.of(FeedMessage.numbered(1, List.of(new Update.End("missionEnd"))))));
        }
        server.restart(Map.of("HOTWASH_ADMIN_TOKEN", "token-of-a-script"));
        Api admin = new Api(server.url()).withToken("token-of-a-script");
        assertThat(admin.json("/api/status").at("/missions/0/silentSeconds").asInt())
                .isGreaterThanOrEqualTo(600);

        server.game().as("old").batch();
        assertThat(admin.json("/api/status").at("/missions/0/silentSeconds").asInt(-1))
                .isZero();
    }

    @Test
    void theJournalStaysUntilThePackageCanBeWritten() throws IOException {
        Path archive = data.resolve("archive");
        Files.delete(archive);
        Files.createFile(archive);
        game.start().frame(0, unit(1, 5)).end();
        try (LogLines log = new LogLines()) {
            Eventually.until("packaging to fail", () -> {
                server.pass(TestServer.TIMEOUT);
                return log.text().contains("Its journal is kept");
            });
        }
        Files.delete(archive);
        Files.createDirectory(archive);
        Eventually.until("packaging to succeed", () -> {
            server.pass(TestServer.TIMEOUT);
            return !ocap.uploads.isEmpty();
        });
        assertThat(server.awaitPackage().easts(1)).containsExactly(5);
    }

    @Test
    void manyServersRecordAtOnce() throws IOException {
        IntStream.range(0, 12).parallel().forEach(number -> {
            try (Game own = new Game(server.port())) {
                own.start("'missionName':'" + number + "'");
                for (int frame = 0; frame < 50; frame++) {
                    own.frame(frame, unit(1, number));
                }
                own.end();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        assertThat(server.awaitPackages(12))
                .allSatisfy(one -> assertThat(one.easts(1))
                        .hasSize(50)
                        .containsOnly(Integer.valueOf(one.manifest().mission().title())));
    }
}
