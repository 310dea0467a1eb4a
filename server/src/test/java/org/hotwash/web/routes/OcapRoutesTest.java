package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hotwash.io.json.Json;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.StandInOcap;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OcapRoutesTest extends WithSite {
    private static final String ADD = "/api/v1/operations/add";
    private static final String NAME = "2024_05_06__19_30_Night raid.json";

    @Override
    protected Map<String, String> settings() {
        Map<String, String> settings = super.settings();
        settings.put("HOTWASH_UPLOAD_SECRET", "mod-secret");
        return settings;
    }

    private Api.Reply add(String secret, byte[] file) throws IOException {
        return visitor.postForm(
                ADD,
                Map.of(
                        "secret",
                        secret,
                        "filename",
                        NAME,
                        "missionName",
                        "Ночной рейд",
                        "missionDuration",
                        "5",
                        "type",
                        "TvT"),
                file);
    }

    @Test
    void takesAnUploadAndServesItAsBothGenerationsDo() throws IOException {
        assertThat(add("mod-secret", OcapFiles.gzipped("Raid")).expect(200).body())
                .isEmpty();
        add("mod-secret", OcapFiles.gzipped("Raid")).expect(200);
        JsonNode list = visitor.json("/api/v1/operations?name=&tag=vt&newer=2024-05-06&older=2024-05-06");
        assertThat(list).hasSize(1);
        assertThat(list.get(0).toString())
                .contains(Game.json(
                        "'id':1,'world_name':'altis','mission_name':'Ночной рейд','mission_duration':5.0,'filename':'"
                                + NAME + "','date':'2024-05-06','tag':'TvT'"));
        assertThat(visitor.json("/api/v1/operations?older=2024-05-05")).isEmpty();
        assertThat(visitor.json("/api/v1/operations/1")).isEqualTo(list.get(0));
        String name = NAME.replace(" ", "%20");
        for (String path :
                List.of("/data/" + name, "/data/" + name + ".gz", "/data/" + name + ".json.gz", "/file/" + name)) {
            Api.Reply file = visitor.get(path).expect(200);
            assertThat(file.header("Content-Encoding")).isEqualTo(path.startsWith("/data") ? "gzip" : "");
            assertThat(Json.MAPPER
                            .readTree(Zips.gunzip(file.body()))
                            .at("/entities/0/name")
                            .asText())
                    .isEqualTo("Able");
        }
    }

    @Test
    void refusesAWrongSecretAndAnyWhenNoneIsSet() throws IOException {
        try (LogLines log = new LogLines()) {
            add("near-miss", OcapFiles.gzipped("Raid")).problem(403);
            assertThat(log.text()).contains("HOTWASH_UPLOAD_SECRET").doesNotContain("near-miss", "mod-secret");
        }
        add(StandInOcap.SECRET, OcapFiles.gzipped("Raid")).problem(403);
        add("mod-secret", null).problem(400);
        add("mod-secret", "{}".getBytes(UTF_8)).problem(422);
        visitor.send("POST", ADD, "secret=mod-secret".getBytes(UTF_8)).problem(400);
        restartWith(Map.of("HOTWASH_UPLOAD_SECRET", ""));
        add("", OcapFiles.gzipped("Raid")).problem(403);
        assertThat(admin.titles("")).isEmpty();
    }

    @Test
    void aReusedNameLeadsToTheNewerRecordingAndLosesNeither() throws IOException {
        add("mod-secret", OcapFiles.gzipped("First")).expect(200);
        add("mod-secret", OcapFiles.gzipped("Second")).expect(200);
        assertThat(visitor.json("/api/v1/operations").findValuesAsText("filename"))
                .hasSize(2)
                .doesNotHaveDuplicates();
        assertThat(visitor.json("/api/v1/operations/" + NAME.replace(" ", "%20"))
                        .get("id")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void oldLinksLeadToTheRecordingAndTheMoment() throws IOException {
        add("mod-secret", OcapFiles.gzipped("Raid"));
        String id = visitor.json("/api/recordings").at("/items/0/id").asText();
        String link = "/?file=" + URLEncoder.encode(NAME, UTF_8) + "&frame=3&zoom=1.4";
        assertThat(leadsTo(link)).isEqualTo("/r/" + id + "?t=3.0");
        assertThat(leadsTo("/recording/1/anything")).isEqualTo("/r/" + id);
        visitor.get("/?file=unknown.json").expect(404);
        restartWith(Map.of("HOTWASH_VIEWER_PASSWORD", "viewing"));
        assertThat(leadsTo(link)).startsWith("/signin?next=").doesNotContain(id);
    }

    private String leadsTo(String link) throws IOException {
        return URI.create(link)
                .resolve(visitor.get(link).expect(302).header("Location"))
                .toString();
    }

    @Test
    void anotherHotwashCanUploadHere(@TempDir Path other) throws IOException {
        try (TestServer sender =
                new TestServer(other, Map.of("OCAP_WEB_URL", server.url(), "OCAP_API_SECRET", "mod-secret"))) {
            sender.game().start().frame(0, Game.unit(1, 0)).end();
            sender.pass(TestServer.QUIET);
            Eventually.until("the upload", () -> visitor.titles("").equals(List.of("Test")));
        }
    }
}
