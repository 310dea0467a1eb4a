package org.hotwash.ingest.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.hotwash.testing.Game;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.Mission;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A second mission under the same server name, which may be that server's next or another server's. */
class SupersessionTest extends WithSite {

    private Mission begin(String title, int hour, String installation) throws IOException {
        return new Mission(server.game(), title)
                .start(
                        title,
                        "'serverId':'main','installationId':'%s','startTime':'2026-03-07T%d:00:00Z'"
                                .formatted(installation, hour))
                .frames(2);
    }

    /** Packaging another mission takes the recorder through all that is due. */
    private void assertStillRunning(String id) throws IOException {
        for (int round = 0; round < 2; round++) {
            int uploads = ocap.uploads.size();
            new Mission(server.game(), "bystander " + uploads)
                    .start("Bystander")
                    .frames(1)
                    .end();
            assertThat(ocap.awaitUpload(uploads + 1).fields()).containsEntry("missionName", "Bystander");
        }
        assertThat(admin.json(at(id)).path("status").asText()).isEqualTo("live");
        visitor.get(at(id)).expect(403);
    }

    @Test
    void aMissionThatGoesOnSendingIsRunningAndTheSharedIdIsReported() throws IOException {
        Mission first = begin("First", 18, "copied");
        String id = liveId();
        begin("Second", 19, "copied");
        server.pass(Duration.ofMinutes(2));
        assertStillRunning(id);

        try (LogLines log = new LogLines()) {
            first.frames(1);
            log.await("Two game servers");
        }
        server.pass(TestServer.TIMEOUT.minusMinutes(3));
        assertStillRunning(id);
        assertThat(admin.json("/api/status").get("missions").valueStream())
                .filteredOn(mission -> mission.get("warnings").toString().contains("same serverId"))
                .extracting(mission -> mission.get("title").asText())
                .containsExactlyInAnyOrder("First", "Second");
    }

    @Test
    void anotherInstallationOfTheSameNameEndsNothing() throws IOException {
        begin("First", 18, "one");
        String id = liveId();
        begin("Second", 19, "other");
        server.pass(TestServer.GRACE);
        assertStillRunning(id);
    }

    @Test
    void aSpooledMissionThatStartedEarlierEndsNothing() throws IOException {
        begin("Tonight", 19, "one");
        String id = liveId();
        begin("Spooled", 17, "one").end();
        ocap.awaitUpload(1);
        server.pass(TestServer.GRACE);
        assertStillRunning(id);
    }

    @Test
    void afterARestartTheWaitBeginsWhenTheLaterMissionIsHeard() throws IOException {
        begin("First", 18, "one");
        String id = liveId();
        Mission second = begin("Second", 19, "one");
        restartWith(Map.of());
        server.pass(TestServer.GRACE);
        assertStillRunning(id);

        second.through(server.game()).frames(1);
        server.pass(TestServer.GRACE);
        awaitReady(id);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSupersededMissionThatIsHeardAgainIsClosedToVisitorsAgain(boolean onlyAHeartbeat) throws IOException {
        Mission first = begin("First", 18, "");
        String id = liveId();
        begin("Second", 19, "");
        server.pass(TestServer.GRACE);
        assertThat(ocap.awaitUpload(1).fields()).containsEntry("missionName", "First");
        awaitReady(id);
        visitor.get(at(id)).expect(200);

        if (onlyAHeartbeat) {
            server.game().as("First").batch();
            visitor.get(at(id)).expect(403);
        }
        first.frames(2);
        visitor.get(at(id)).expect(403);
        assertThat(visitor.titles("")).isEmpty();

        first.end();
        List<Recorded> parts = server.awaitPackages(2);
        assertThat(parts.get(0).manifest().remarks().endReason()).isEqualTo("superseded");
        assertThat(parts.get(1).easts(1)).containsExactly(2, 3);
    }

    @Test
    void aReplayOfASupersededMissionEndsWhenItSaysSo() throws IOException {
        game.start().frame(0, Game.unit(1, 0)).send("end", "'endReason':'superseded'");
        server.awaitPackage();
        game.frame(1, Game.unit(1, 1));
        assertThat(awaitUpload(1).json().at("/entities/0/positions")).hasSize(2);
    }
}
