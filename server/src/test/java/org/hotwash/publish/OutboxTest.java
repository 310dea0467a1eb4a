package org.hotwash.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.testing.Game.unit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hotwash.storage.DurableFiles;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.StandInOcap;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutboxTest extends WithServer {
    private LogLines log;

    @BeforeEach
    void watchTheLog() {
        log = new LogLines();
    }

    @AfterEach
    void theSecretIsNeverLogged() {
        log.close();
        assertThat(log.text()).doesNotContain(StandInOcap.SECRET, "not-the-secret");
    }

    private void recordMission() throws IOException {
        game.start("'worldName':'Everon','missionName':'Raid','tag':'TvT','captureDelay':0.5")
                .frame(0, unit(1, 0))
                .frame(3, unit(1, 3))
                .end();
        server.pass(TestServer.QUIET);
    }

    private List<Path> waitingFiles() throws IOException {
        return DurableFiles.list(data.resolve("outbox"), "*.json.gz");
    }

    private void assertArrivesOnce() throws IOException {
        log.await("Mission uploaded");
        assertThat(ocap.uploads).hasSize(1);
        assertThat(waitingFiles()).isEmpty();
    }

    @Test
    void theFormHasWhatOcapNeeds() throws IOException {
        recordMission();
        assertArrivesOnce();
        assertThat(ocap.uploads.get(0).fields())
                .containsAllEntriesOf(
                        Map.of("worldName", "everon", "missionName", "Raid", "missionDuration", "1.50", "tag", "TvT"));
        assertThat(log.text())
                .containsSubsequence("Mission started", "Mission ended", "Mission packaged", "Mission uploaded");
    }

    @Test
    void aFileWaitsAcrossRestartsWhileTheServerIsDown() throws IOException {
        ocap.close();
        recordMission();
        log.await("cannot be reached");
        assertThat(waitingFiles()).hasSize(1);
        ocap = new StandInOcap();
        server.restart(ocap.settings());
        assertArrivesOnce();
    }

    @ParameterizedTest
    @CsvSource({
        "ERROR_BEFORE_STORING, false, 2",
        "ROW_WITHOUT_FILE, false, 2",
        "ROW_WITHOUT_FILE, true, 2",
        "STORED_BUT_NO_REPLY, false, 1",
        "STORED_BUT_NO_REPLY, true, 1"
    })
    void afterAnUnclearResultTheListDecides(StandInOcap.Mishap mishap, boolean of2026, int attempts)
            throws IOException {
        ocap.of2026 = of2026;
        ocap.mishaps.add(mishap);
        recordMission();
        assertArrivesOnce();
        assertThat(ocap.attempts).hasValue(attempts);
    }

    @Test
    void nothingIsRepeatedWhileTheListIsDown() throws IOException {
        ocap.mishaps.add(StandInOcap.Mishap.STORED_BUT_NO_REPLY);
        ocap.listStatus = 502;
        recordMission();
        log.await("list answers 502");
        ocap.listStatus = 200;
        assertArrivesOnce();
    }

    @Test
    void aListBehindALoginDoesNotStopTheUpload() throws IOException {
        ocap.mishaps.add(StandInOcap.Mishap.ERROR_BEFORE_STORING);
        ocap.listStatus = 401;
        recordMission();
        assertArrivesOnce();
    }

    @Test
    void aWrongSecretIsReportedAsThatAndCanBeMended() throws IOException {
        server.restart(Map.of("OCAP_API_SECRET", "not-the-secret"));
        game = server.game();
        recordMission();
        log.await("OCAP_API_SECRET is wrong");
        server.restart(ocap.settings());
        assertArrivesOnce();
    }

    @Test
    void aMissingPrefixIsPointedOut() throws IOException {
        server.restart(Map.of("OCAP_WEB_URL", "http://user:not-the-secret@127.0.0.1:" + ocap.port()));
        game = server.game();
        recordMission();
        log.await("Check OCAP_WEB_URL");
        assertThat(waitingFiles()).hasSize(1);
    }

    @Test
    void nothingIsUploadedUnlessAsked() throws IOException {
        server.restart(Map.of("OCAP_WEB_URL", "", "OCAP_API_SECRET", ""));
        game = server.game();
        recordMission();
        expire();
        assertThat(server.packages()).hasSize(1);
        assertThat(ocap.attempts).hasValue(0);
        assertThat(log.text()).contains("Nothing is uploaded", "needs HOTWASH_INGEST_KEY");
    }
}
