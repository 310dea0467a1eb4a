package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.hotwash.recording.PackageVerifier;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.StandInOcap;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingAdminTest extends WithSite {
    @Test
    void theSameUploadTwiceIsOneRecording() throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        assertThat(admin.postForm("/api/recordings", Map.of(), OcapFiles.gzipped("Raid"))
                        .expect(200)
                        .json()
                        .get("id")
                        .asText())
                .isEqualTo(id);
        assertThat(server.packages()).hasSize(1);
    }

    @Test
    void aBadUploadSaysWhyAndLeavesNothing() throws IOException {
        byte[] whole = OcapFiles.json("Raid", "Altis", "Able", 5).getBytes(UTF_8);
        assertThat(admin.send("POST", "/api/recordings", Arrays.copyOf(whole, 250))
                        .problem(422))
                .contains("cut off", "entities/0");
        assertThat(admin.postForm("/api/recordings", Map.of("other", "x"), null).problem(400))
                .contains("file");
        assertThat(data.resolve("archive")).isEmptyDirectory();
        assertThat(data.resolve("temp")).isDirectoryNotContaining("glob:**.draft");
    }

    @Test
    void anEditShowsInDownloadsAndCanBeTakenBack(@TempDir Path folder) throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        admin.patch(id, "'title':'../Грім\\r\\nX: y','startedAt':'2020-01-02T03:04:00Z'")
                .expect(200);
        Api.Reply download = visitor.get(at(id) + "/download").expect(200);
        assertThat(download.header("Content-Disposition"))
                .isEqualTo("attachment; filename=\"2020-01-02_0304_x_y_" + id + ".zip\"");
        assertThat(PackageVerifier.verify(Files.write(folder.resolve("copy.zip"), download.body()))
                        .mission()
                        .title())
                .isEqualTo("../Грім\r\nX: y");
        assertThat(admin.patch(id, "'title':null").json().get("title").asText()).isEqualTo("Raid");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'title':' '",
                "'hidden':'yes'",
                "'world':'x'",
                "'startedAt':'soon'",
                "'liveDelaySeconds':-1",
                "'title"
            })
    void aBadEditChangesNothing(String key) throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        admin.patch(id, "'tag':'changed'," + key).problem(400);
        assertThat(admin.json(at(id)).get("tag").asText()).isEmpty();
    }

    @Test
    void aHiddenRecordingIsAbsentFromEveryRoute() throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Secret raid"));
        admin.patch(id, "'hidden':true,'tag':'Secret'").expect(200);
        for (String part : List.of("", "/preview.svg", "/package/manifest.json", "/download", "/export/ocap2")) {
            visitor.get(at(id) + part).problem(404);
            admin.get(at(id) + part).expect(200);
        }
        for (String path : List.of(
                "/api/recordings",
                "/api/filters",
                "/api/v1/operations",
                "/api/v1/operations/1",
                "/data/" + id,
                "/r/" + id)) {
            assertThat(visitor.get(path).text()).as(path).doesNotContain("Secret");
        }
        visitor.get("/file/" + id).problem(404);
        visitor.get("/?file=1").expect(404);
    }

    @Test
    void theTrashKeepsARecordingUntilItIsDeletedForGood() throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        admin.send("DELETE", at(id) + "?forever=true").problem(409);
        admin.send("DELETE", at(id)).expect(204);
        visitor.get(at(id)).problem(404);
        visitor.get("/api/recordings?trash=true").problem(403);
        assertThat(admin.titles("")).isEmpty();
        assertThat(admin.titles("trash=true")).containsExactly("Raid");
        admin.send("POST", at(id) + "/restore").expect(200);
        assertThat(visitor.titles("")).containsExactly("Raid");
        admin.send("DELETE", at(id)).expect(204);
        admin.send("DELETE", at(id) + "?forever=true").expect(204);
        assertThat(server.packages()).isEmpty();
    }

    @Test
    void uploadsAgainUnderANewNameAndTheEditedTitle() throws IOException {
        game.start().frame(0, Game.unit(1, 0));
        String id = finish().manifest().id();
        StandInOcap.Upload first = awaitUpload(1);
        Eventually.until(
                "the receipt", () -> admin.json(at(id)).get("upload").asText().equals("sent"));
        admin.patch(id, "'title':'Renamed'").expect(200);
        admin.send("POST", at(id) + "/upload").expect(202);
        assertThat(ocap.awaitUpload(2).fields())
                .containsEntry("missionName", "Renamed")
                .doesNotContainEntry("filename", first.fields().get("filename"));
    }

    @Test
    void theStatusShowsServersRefusalsAndTheOutbox() throws IOException {
        restartWith(Map.of("OCAP_API_SECRET", "mistyped"));
        admin.send("POST", at(admin.upload(OcapFiles.gzipped("Raid"))) + "/upload")
                .expect(202);
        game.start("'missionName':'Waiting','serverId':'main','captureDelay':1");
        server.game().as("unknown").attempt("frames", "'frameNum':0");
        Eventually.until(
                "the failure",
                () -> admin.json("/api/status").at("/outbox/0/problem").asText().contains("OCAP_API_SECRET is wrong"));
        JsonNode status = admin.json("/api/status");
        assertThat(status.at("/missions/0/server").asText()).isEqualTo("main");
        assertThat(status.at("/missions/0/stage").asText()).isEqualTo("awaiting_frames");
        assertThat(status.at("/refusals/0/reason").asText()).contains("unknown session");
        assertThat(status.toString()).doesNotContain("mistyped");
    }
}
