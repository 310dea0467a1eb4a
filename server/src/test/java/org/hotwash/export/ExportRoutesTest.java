package org.hotwash.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.PlainConnection;
import org.hotwash.testing.WithSite;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportRoutesTest extends WithSite {
    private static final Pattern BLOCK = Pattern.compile("data-path=\"([^\"]+)\"( data-gzipped)?>([^<]*)<");

    private String id;

    @BeforeEach
    void addSkirmish(@TempDir Path folder) throws IOException {
        id = admin.upload(Files.readAllBytes(Skirmish.write(folder)));
    }

    private void note(String path, String json) throws IOException {
        admin.with("Content-Type", "application/json")
                .send("PUT", at(id) + "/notes/" + path, Game.json(json).getBytes(UTF_8))
                .expect(204);
    }

    @Test
    void anOfflineFileHasTheServersAnswersButNothingPrivateEvenForAnAdmin() throws IOException {
        note("bookmarks/a", "{'ms':35000,'verdict':'sustain','comment':'Good shot'}");
        admin.patch(id, "'hideKills':true").expect(200);
        String html = admin.get(at(id) + "/export/html").expect(200).text();
        Map<String, String> blocks = new HashMap<>();
        BLOCK.matcher(html).results().forEach(block -> {
            byte[] bytes = Base64.getDecoder().decode(block.group(3));
            blocks.put("/" + block.group(1), new String(block.group(2) == null ? bytes : Zips.gunzip(bytes), UTF_8));
        });
        assertThat(html).doesNotContain("<script>alert");
        assertThat(blocks.values()).noneMatch(text -> text.contains(Skirmish.UID) || text.contains(Skirmish.CHAT));
        assertThat(blocks.get(at(id))).contains("\"hideKills\":true");
        assertThat(blocks.get(at(id) + "/notes")).contains("Good shot");
        for (String path : List.of(
                "/debrief", "/debrief/heat", "/debrief/squads/0", "/debrief/players/0", "/package/manifest.json")) {
            assertThat(blocks)
                    .containsEntry(at(id) + path, visitor.get(at(id) + path).text());
        }
        for (String squad : List.of("99", "-1", "Alpha")) {
            visitor.get(at(id) + "/debrief/squads/" + squad).expect(404);
        }
    }

    @Test
    void theReportHasTheNotesAndOnlyOnTheSiteRelativeLinks() throws IOException {
        note("bookmarks/a", "{'ms':35000,'verdict':'improve','comment':'Use <cover>','author':'Able'}");
        note(
                "drawings/b",
                "{'shape':'text','colour':'red','points':[[1050,2000]],'text':'<Flank>','fromMs':30000,'toMs':40000}");
        assertThat(visitor.get(at(id) + "/report").expect(200).text())
                .containsSubsequence(
                        "<h2>Improve</h2>", "Use &lt;cover&gt;", "href=\"../../../r/" + id + "?t=30\"", "Able")
                .containsOnlyOnce("&lt;Flank&gt;")
                .doesNotContain("<h2>Sustain");
        assertThat(visitor.get(at(id) + "/report/markdown").text())
                .contains("## Improve\n\n- 0:30 Use \\<cover\\> — Able");
    }

    @Test
    void theReportThatIsKeptForTheNextReaderFollowsEachChange() throws Exception {
        Api browser = visitor.with("Accept-Encoding", "gzip");
        Callable<String> page = () -> new String(
                Zips.gunzip(browser.get(at(id) + "/report").expect(200).body()), UTF_8);
        assertThat(page.call()).isEqualTo(page.call()).contains("Longest kill").doesNotContain("are hidden");
        note("bookmarks/a", "{'ms':35000,'verdict':'sustain','comment':'Good shot'}");
        assertThat(page.call()).contains("Good shot");
        admin.patch(id, "'hideKills':true").expect(200);
        assertThat(page.call()).contains("Individual kill counts are hidden");
        admin.patch(id, "'title':'Renamed'").expect(200);
        assertThat(page.call()).contains("<h1>Renamed</h1>");
    }

    @Test
    void twoHundredWhoFollowOneLinkAreAllServed() throws IOException {
        List<PlainConnection> unit = new ArrayList<>();
        for (int member = 0; member < 200; member++) {
            unit.add(new PlainConnection(server.port()));
        }
        for (PlainConnection member : unit) {
            member.ask(at(id) + "/report");
        }
        for (PlainConnection member : unit) {
            try (member) {
                assertThat(member.take()).isEqualTo(200);
            }
        }
    }

    @Test
    void whatWasMadeForAnAdminIsNotSharedWithAVisitor() throws IOException {
        String uids = "private/uids.json.gz";
        assertThat(admin.get(at(id) + "/download").expect(200).text()).contains(uids);
        assertThat(visitor.get(at(id) + "/download").expect(200).text()).doesNotContain(uids);
    }

    @Test
    void eachFileHasItsNameTravelsCompressedAndLeavesNoScratch() throws IOException {
        Map<String, String> suffixes = Map.of(
                "/export/csv", "_tables.zip",
                "/export/csv?table=kills", "_kills.csv",
                "/export/geojson", ".geojson",
                "/export/acmi", ".txt.acmi",
                "/export/athena", "_athena.zip",
                "/report/html", "_report.html",
                "/report/json", "_report.json");
        for (Map.Entry<String, String> route : suffixes.entrySet()) {
            Api.Reply plain = admin.get(at(id) + route.getKey()).expect(200);
            assertThat(plain.header("Content-Disposition")).endsWith(id + route.getValue() + "\"");
            if (!route.getValue().endsWith(".zip")) {
                assertThat(plain.text()).contains("Иван").doesNotContain(Skirmish.UID, Skirmish.CHAT);
                assertThat(Zips.gunzip(visitor.with("Accept-Encoding", "gzip")
                                .get(at(id) + route.getKey())
                                .body()))
                        .isEqualTo(plain.body());
            }
        }
        Eventually.until(
                "the scratch files to go",
                () -> DurableFiles.list(data.resolve("temp"), "*.draft").isEmpty());
    }

    @Test
    void refusalsNameTheirCause() throws IOException {
        assertThat(visitor.get(at(id) + "/export/csv?table=chat").problem(400)).contains("people, squads");
        assertThat(visitor.get(at(id) + "/export/csv?separator=tab").problem(400))
                .contains("comma or semicolon");
        Files.writeString(data.resolve("archive").resolve(id + ".notes.json"), "{");
        Api.Reply damaged = visitor.with("Accept-Encoding", "gzip").get(at(id) + "/report/html");
        assertThat(damaged.problem(500)).contains("notes", "cannot be read");
        assertThat(damaged.header("Content-Disposition")).isEmpty();
        visitor.get(at(id) + "/export/csv").expect(200);
        admin.patch(id, "'hidden':true").expect(200);
        assertThat(visitor.get(at(id) + "/report").problem(404)).contains("no such recording");
    }
}
