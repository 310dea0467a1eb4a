package org.hotwash.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.recording.PackageReader;
import org.hotwash.testing.Api;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.RoomClient;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NotesTest extends WithSite {
    private static final String ARROW = "'shape':'arrow','colour':'red','points':[[0,0],[5.126,5]],'fromMs':0,'toMs':9";
    private static final String LESSON = "'ms':4000,'view':'?t=4','verdict':'sustain','comment':'Røyk <b>först</b>'";

    private String notes;
    private Path file;
    private String id;

    @Override
    protected Map<String, String> settings() {
        Map<String, String> settings = super.settings();
        settings.put("HOTWASH_VIEWERS_WRITE", "true");
        return settings;
    }

    @BeforeEach
    void upload() throws IOException {
        id = admin.upload(OcapFiles.gzipped("Raid"));
        notes = at(id) + "/notes";
        file = data.resolve("archive/" + id + ".notes.json");
    }

    private Api.Reply put(Api caller, String path, String keys) throws IOException {
        return caller.with("Content-Type", "application/json")
                .send("PUT", notes + path, Game.json("{" + keys + "}").getBytes(UTF_8));
    }

    private Api browserOf(String name) {
        return visitor.with("X-Hotwash-Key", RoomClient.keyOf(name));
    }

    @Test
    void aNamedPlaceIsInTheDebriefAndTheReportUntilItIsErasedAndTravelsInADownload() throws IOException {
        String debrief = at(id) + "/debrief";
        Api.Reply before = visitor.get(debrief);
        JsonNode spot = before.json().at("/kills/0/at");
        String where = ",'at':[" + spot.get(0) + "," + spot.get(1) + "]";
        put(admin, "/places/p", "'name':' the\\n<saw>{mill} '" + where).expect(204);
        assertThat(visitor.json(notes).at("/places/0/name").asText()).isEqualTo("the <saw>{mill}");
        assertThat(visitor.with("If-None-Match", before.header("ETag"))
                        .get(debrief)
                        .expect(200)
                        .text())
                .contains("at the <saw>{mill}");
        assertThat(visitor.get(at(id) + "/report").expect(200).text())
                .contains("at the &lt;saw&gt;{mill}")
                .doesNotContain("<saw>");
        Path download = Files.write(
                data.resolve("download.zip"), visitor.get(at(id) + "/download").body());
        try (PackageReader source = PackageReader.open(download)) {
            assertThat(PackedReview.in(source).notes().places())
                    .map(NamedPlace::name)
                    .containsExactly("the <saw>{mill}");
        }

        assertThat(put(admin, "/places/p", "'name':' '" + where).problem(400)).contains("a place needs a name");
        assertThat(put(admin, "/places/p", "'name':'mill'").problem(400)).contains("at is missing");
        put(browserOf("Baker"), "/places/p", "'name':'mine'" + where).problem(403);
        admin.send("DELETE", notes + "/p").expect(204);
        assertThat(visitor.get(debrief).text()).isEqualTo(before.text());

        Files.writeString(file, "{");
        assertThat(visitor.get(debrief).text()).isEqualTo(before.text());
    }

    @Test
    void notesFromManyWritersAreAllKeptUntilTheRecordingIsPurged() throws IOException {
        put(admin, "/bookmarks/b", LESSON).expect(204);
        IntStream.range(0, 12)
                .mapToObj(number -> CompletableFuture.runAsync(
                        () -> assertDoesNotThrow(
                                () -> put(admin, "/drawings/d" + number, ARROW).expect(204)),
                        task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);

        restartWith(Map.of("HOTWASH_VIEWERS_WRITE", "false"));
        JsonNode read = visitor.json(notes);
        assertThat(read.get("drawings")).hasSize(12);
        assertThat(read.at("/drawings/0/points/1/0").asDouble()).isEqualTo(5.13);
        assertThat(read.at("/bookmarks/0/comment").asText()).isEqualTo("Røyk <b>först</b>");
        assertThat(read.get("mayWrite").asBoolean()).isFalse();
        assertThat(admin.titles("")).containsExactly("Raid");

        admin.send("DELETE", at(id));
        visitor.get(notes).problem(404);
        assertThat(put(admin, "/drawings/late", ARROW).problem(409)).contains("trash");
        assertThat(file).exists();
        admin.send("DELETE", at(id) + "?forever=true").expect(204);
        assertThat(file).doesNotExist();
    }

    @Test
    void viewersChangeOnlyTheirOwnAndBadNotesAreRefusedByName() throws IOException {
        Api able = browserOf("Able");
        Api baker = browserOf("Baker");
        put(admin, "/drawings/order", ARROW).expect(204);
        put(able, "/bookmarks/mine", LESSON + ",'owner':''").expect(204);
        String owner = able.json(notes).get("owner").asText();
        assertThat(baker.json(notes).at("/bookmarks/0/owner").asText()).isEqualTo(owner);
        assertThat(Files.readString(file)).doesNotContain(RoomClient.keyOf("Able"));

        assertThat(put(visitor, "/drawings/x", ARROW).problem(400)).contains("X-Hotwash-Key");
        put(baker, "/drawings/mine", ARROW + ",'owner':'" + owner + "'").problem(403);
        baker.send("DELETE", notes + "/mine").problem(403);
        able.send("DELETE", notes + "/order").problem(403);
        put(admin, "/bookmarks/mine", LESSON + ",'author':'Edited','owner':'" + owner + "'")
                .expect(204);
        able.send("DELETE", notes + "/mine").expect(204);
        able.send("DELETE", notes + "/mine").expect(204);

        for (var fault : Map.of(
                        ",'points':[[0,0]]",
                        "points",
                        ",'points':[[0,0],[1]]",
                        "points",
                        ",'points':[[0,0],null]",
                        "points",
                        ",'colour':'url(x)'",
                        "colour",
                        ",'shape':'text','points':[[0,0]],'text':'" + "x".repeat(121) + "'",
                        "limit of 120",
                        ",'toMs':-1",
                        "toMs lies before",
                        ",'shape':'text','points':[[0,0]],'text':' '",
                        "needs words")
                .entrySet()) {
            assertThat(put(able, "/drawings/x", ARROW + fault.getKey()).problem(400))
                    .contains(fault.getValue());
        }
        assertThat(put(able, "/bookmarks/x", "'verdict':'improve','comment':'When?'")
                        .problem(400))
                .contains("ms");
        assertThat(put(able, "/bookmarks/x", LESSON + ",'view':'//elsewhere'").problem(400))
                .contains("view");
        assertThat(put(able, "/bookmarks/X.Y", LESSON).problem(400)).contains("id must be");
        assertThat(admin.json(notes).findValuesAsText("id")).containsExactly("order");
    }

    @Test
    void aFileIsReadHoweverItWasSavedAndNeverOverwrittenIfItCannotBe() throws IOException {
        String full = IntStream.range(0, 390)
                .mapToObj(number ->
                        "{'id':'b%d','ms':0,'verdict':'improve','comment':'%s'}".formatted(number, "x".repeat(2000)))
                .collect(Collectors.joining(",\r\n", "{'version':1,'bookmarks':[", "]}"));
        Files.writeString(file, Game.json(full), StandardCharsets.UTF_16);
        assertThat(put(browserOf("Able"), "/drawings/d", ARROW).problem(409)).contains("768 KiB");
        put(admin, "/drawings/d", ARROW).expect(204);
        assertThat(visitor.json(notes).get("bookmarks")).hasSize(390);

        for (String bad :
                List.of("{'version':2}", "{'version':1,'drawings':[{", "{'version':1,'drawings':[null]}", "")) {
            Files.writeString(file, Game.json(bad));
            assertThat(visitor.get(notes).problem(500)).contains(id + ".notes.json");
            put(admin, "/drawings/d", ARROW).problem(500);
            assertThat(file).hasContent(Game.json(bad));
        }
    }
}
