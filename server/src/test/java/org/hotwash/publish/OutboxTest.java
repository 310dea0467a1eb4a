package org.hotwash.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.testing.Game.unit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.Mission;
import org.hotwash.testing.StandInOcap;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class OutboxTest extends WithSite {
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
        return DurableFiles.list(data.resolve("outbox"), "*.parcel");
    }

    private void assertArrivesOnce() throws IOException {
        log.await("Mission uploaded");
        assertThat(ocap.uploads).hasSize(1);
        Eventually.until("the outbox to empty", () -> waitingFiles().isEmpty());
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
        "FILE_CUT_OFF, false, 2",
        "FILE_CUT_OFF, true, 2",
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

    @ParameterizedTest
    @CsvSource({"ROW_WITHOUT_FILE, 200", "FILE_CUT_OFF, 200", "ROW_WITHOUT_FILE, 401"})
    void aServerThatCannotStoreGetsTwoRowsAndThenWaitsForTheAdmin(StandInOcap.Mishap mishap, int listStatus)
            throws IOException {
        ocap.listStatus = listStatus;
        ocap.mishaps.addAll(Collections.nCopies(5, mishap));
        recordMission();
        awaitState("stopped");
        assertThat(ocap.rows).hasSize(2);

        ocap.mishaps.clear();
        admin.send("POST", at(server.awaitPackage().manifest().id()) + "/upload")
                .expect(202);
        assertArrivesOnce();
        assertThat(ocap.rows).containsOnly(ocap.uploads.get(0).fields().get("filename"));
    }

    private void awaitState(String state) {
        Eventually.until(
                "the upload to be " + state,
                () -> admin.json("/api/status").at("/outbox/0/state").asText().equals(state));
    }

    /** Gives the recording's id. */
    private String recordWhileOcapIsDown() throws IOException {
        ocap.close();
        recordMission();
        log.await("cannot be reached");
        return server.awaitPackage().manifest().id();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hidden", "trashed", "purged"})
    void aRecordingThatIsWithdrawnWhileItWaitsIsNotSent(String how) throws IOException {
        String id = recordWhileOcapIsDown();
        if (how.equals("hidden")) {
            admin.patch(id, "'hidden':true").expect(200);
            assertThat(admin.send("POST", at(id) + "/upload").problem(409)).contains("hidden");
        } else {
            admin.send("DELETE", at(id)).expect(204);
        }
        if (how.equals("purged")) {
            admin.send("DELETE", at(id) + "?forever=true").expect(204);
        }
        ocap = new StandInOcap(ocap.port());
        Eventually.until("the outbox to empty", () -> waitingFiles().isEmpty());
        assertThat(ocap.attempts).hasValue(0);
    }

    @Test
    void aRecordingIsSentAsItStandsWhenItsTurnComes() throws IOException {
        String id = recordWhileOcapIsDown();
        admin.patch(id, "'title':'Able strikes'").expect(200);
        Eventually.until("the history", () -> admin.json("/api/players").has("items") && player() != null);
        admin.send("POST", "/api/players/" + player() + "/anonymise").expect(202);
        ocap = new StandInOcap(ocap.port());
        assertArrivesOnce();
        StandInOcap.Upload upload = ocap.uploads.get(0);
        assertThat(upload.fields()).containsEntry("missionName", "*** strikes");
        assertThat(upload.fields() + " " + upload.json()).doesNotContainIgnoringCase("able");
    }

    private String player() throws IOException {
        return admin.json("/api/players").at("/items/0/id").textValue();
    }

    @Test
    void anUploadWaitsWhileItsMissionGoesOnAfterATimeout() throws IOException {
        ocap.close();
        Mission raid = new Mission(game, "raid").start("Raid").frames(3);
        expire();
        log.await("cannot be reached");
        raid.frames(2);
        ocap = new StandInOcap(ocap.port());
        awaitState("held");
        assertThat(ocap.attempts).hasValue(0);
        raid.end();
        awaitUpload(2);
    }

    @Test
    void anOutboxOfVersion1IsSentFromTheLibraryAndKeepsNoNames() throws IOException {
        restartWith(Map.of("OCAP_WEB_URL", "", "OCAP_API_SECRET", ""));
        recordMission();
        String id = server.awaitPackage().manifest().id();
        expire();
        Path outbox = data.resolve("outbox");
        Files.createDirectories(outbox.resolve("sent"));
        String parcel = """
                {"id":"%s","filename":"2026-03-07_1800_able_%<s_m3k1.json","worldName":"everon","missionName":"Able",\
                "durationSeconds":1.5,"tag":"","attempts":3,"mayHaveArrived":true,"problem":"Able failed"}""";
        Files.writeString(outbox.resolve(id + ".parcel"), parcel.formatted(id));
        Files.writeString(outbox.resolve("2026-03-07_1800_able_" + id + "_m3k1.json.gz"), "Able");
        Files.writeString(outbox.resolve("sent/000000000000.parcel"), parcel.formatted("000000000000"));

        restartWith(Map.of());
        try (var files = Files.walk(outbox)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(file.getFileName() + Files.readString(file)).doesNotContainIgnoringCase("able");
            }
        }
        assertThat(outbox.resolve("sent/000000000000.parcel")).exists();
        restartWith(ocap.settings());
        assertArrivesOnce();
        assertThat(ocap.uploads.get(0).fields().get("filename")).endsWith("_raid_" + id + "_m3k1.json");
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
