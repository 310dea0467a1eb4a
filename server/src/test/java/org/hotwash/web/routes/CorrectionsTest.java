package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorrectionsTest extends WithSite {

    private static final String ALL =
            "'trim':{'startSeconds':2,'endSeconds':99},'sideNames':{'WEST':' Blue ','EAST':''},'relations':[{'faction':'WEST','other':'EAST','allied':true}]";

    private static void assertCorrected(JsonNode recording) {
        assertThat(recording.get("trim")).hasToString("{\"startSeconds\":2.0,\"endSeconds\":5.0}");
        assertThat(recording.get("sideNames")).hasToString("{\"WEST\":\"Blue\"}");
        assertThat(recording.get("relations"))
                .hasToString("[{\"faction\":\"WEST\",\"other\":\"EAST\",\"allied\":true}]");
    }

    @Test
    void theyTravelInADownloadAndAnAdminsRemovalOutlastsAnotherImport(@TempDir Path folder) throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        JsonNode before = visitor.json(at(id));
        admin.patch(id, ALL).expect(200);
        assertCorrected(visitor.json(at(id)));
        assertThat(visitor.json(at(id)).get("revision")).isNotEqualTo(before.get("revision"));
        assertThat(visitor.json(at(id) + "/package/manifest.json")
                        .at("/corrections/trim/fromMs")
                        .asInt())
                .isEqualTo(2_000);
        byte[] download = visitor.get(at(id) + "/download").expect(200).body();

        try (TestServer other = new TestServer(folder, Map.of("HOTWASH_ADMIN_TOKEN", TOKEN))) {
            Api there = new Api(other.url()).withToken(TOKEN);
            assertCorrected(there.json(at(there.upload(download))));
        }

        admin.patch(id, "'trim':null,'relations':null,'sideNames':null").expect(200);
        assertThat(admin.send("POST", "/api/recordings", download)
                        .expect(200)
                        .json()
                        .get("revision"))
                .isEqualTo(before.get("revision"));
        assertThat(visitor.json(at(id) + "/package/manifest.json").has("corrections"))
                .isFalse();
    }

    @Test
    void aWrongOneIsRefusedWithItsCause() throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        String pair = "{'faction':'WEST','other':'EAST','allied':true}";
        for (Map.Entry<String, String> wrong : Map.of(
                        "'trim':{'startSeconds':1}",
                        "startSeconds and endSeconds",
                        "'trim':{'startSeconds':5,'endSeconds':9}",
                        "length of 5.0",
                        "'trim':{'startSeconds':3,'endSeconds':3}",
                        "more than startSeconds",
                        "'relations':[{'faction':'WEST','other':'east','allied':true}]",
                        "no faction east. It has: EAST, WEST.",
                        "'relations':[{'faction':'WEST','other':'WEST','allied':false}]",
                        "two different factions",
                        "'relations':[" + pair + ",{'faction':'EAST','other':'WEST','allied':false}]",
                        "relations.1: expected each pair",
                        "'relations':[" + (pair + ",").repeat(500) + pair + "]",
                        "at most 500",
                        "'sideNames':['Blue']",
                        "under a faction's key",
                        "'sideNames':{'WEST':'" + "x".repeat(61) + "'}",
                        "at most 60 characters")
                .entrySet()) {
            assertThat(admin.patch(id, "'title':'Changed'," + wrong.getKey()).problem(400))
                    .contains(wrong.getValue());
        }
        assertThat(admin.titles("")).containsExactly("Raid");
    }

    @Test
    void aTrimCountsFromTheFirstFrameAndBecomesOcapsFocusRange() throws IOException {

        game.start();
        for (int frame = 10; frame < 30; frame++) {
            game.frame(frame, Game.unit(1, frame));
        }
        String id = liveId();
        assertThat(admin.patch(id, "'trim':{'startSeconds':2,'endSeconds':6}").problem(409))
                .contains("ended");
        game.end();
        expire();
        assertThat(ocap.awaitUpload(1).fields()).doesNotContainKey("focusStart");
        awaitReady(id);
        Eventually.until(
                "the upload", () -> admin.json(at(id)).get("upload").asText().equals("sent"));

        JsonNode trimmed = admin.patch(id, "'trim':{'startSeconds':2,'endSeconds':6}")
                .expect(200)
                .json();
        assertThat(trimmed.at("/trim/startSeconds").asInt()).isEqualTo(2);
        assertThat(trimmed.at("/focus/startSeconds").asInt()).isEqualTo(12);
        assertThat(visitor.get("/api/v1/operations").text()).contains("\"focusStart\":12,\"focusEnd\":16");
        admin.send("POST", at(id) + "/upload").expect(202);
        assertThat(ocap.awaitUpload(2).fields())
                .containsEntry("focusStart", "12")
                .containsEntry("focusEnd", "16");
    }

    @Test
    void theExtensionsUploadCountsItsFocusFromOneAndHasItsTitleUnescaped() throws IOException {
        String file =
                OcapFiles.json("Raid", "Altis", "Able", 9).replaceFirst("\\{", "{\"extensionVersion\":\"5.0.0\",");
        admin.postForm(
                        "/api/v1/operations/add",
                        Map.of(
                                "filename",
                                "raid",
                                "missionName",
                                "\\\"\\\"Raid\\\"\\\"",
                                "focusStart",
                                "3",
                                "focusEnd",
                                "7"),
                        file.getBytes(UTF_8))
                .expect(200);

        JsonNode recording = visitor.json("/api/recordings").at("/items/0");
        assertThat(recording.get("trim")).hasToString("{\"startSeconds\":2.0,\"endSeconds\":6.0}");
        assertThat(recording.get("title").asText()).isEqualTo("\"Raid\"");
    }

    @Test
    void aStoredFocusRangeIsTheTrimAndADayFromOcapsDatabaseHasNoTime() throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        Files.writeString(
                server.data().resolve("archive/" + id + ".json"),
                Game.json(
                        "{'number':1,'ocapNames':['raid'],'startedAt':'2021-01-02T12:00:00Z','focus':{'startFrame':1,'endFrame':3}}"));

        JsonNode recording = admin.patch(id, "'pinned':true").expect(200).json();
        assertThat(recording.get("trim")).hasToString("{\"startSeconds\":1.0,\"endSeconds\":3.0}");
        assertThat(recording.get("dateOnly").asBoolean()).isTrue();
        assertThat(admin.patch(id, "'trim':null").json().get("focus").isNull()).isTrue();
    }

    @Test
    void anUploadHasItsFilesDayUntilAnAdminGivesTheTime() throws IOException {
        byte[] file = OcapFiles.gzipped("Raid");
        assertThat(admin.send("POST", "/api/recordings?modified=soon", file).problem(400))
                .contains("modified");
        JsonNode recording = admin.send("POST", "/api/recordings?modified=2021-03-07T23:30:00-08:00", file)
                .expect(201)
                .json();
        String id = recording.get("id").asText();
        assertThat(recording.get("startedAt").asText()).startsWith("2021-03-07");
        assertThat(recording.get("dateOnly").asBoolean()).isTrue();
        Cli.succeed("report", id, "--data", server.data(), "-o", data.resolve("report.md"));
        assertThat(Files.readString(data.resolve("report.md")))
                .contains("7 March 2021")
                .doesNotContain("UTC");
        assertThat(Cli.succeed("list", "--data", server.data())).contains("2021-03-07  ");

        assertThat(admin.patch(id, "'startedAt':'2021-03-07T12:00:00Z'")
                        .json()
                        .get("dateOnly")
                        .asBoolean())
                .isFalse();
        assertThat(visitor.json(at(id) + "/package/manifest.json")
                        .get("mission")
                        .has("dateOnly"))
                .isFalse();
        assertThat(Cli.succeed("list", "--data", server.data())).contains("2021-03-07 12:00 UTC");
        assertThat(admin.patch(id, "'startedAt':'2021-03-08'")
                        .json()
                        .get("dateOnly")
                        .asBoolean())
                .isTrue();
    }
}
