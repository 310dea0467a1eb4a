package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListingTest extends WithSite {
    private static final String ODD = "100% <b>_'; DROP TABLE recordings--";

    private void add(String title, String world, String player, int seconds, String day) throws IOException {
        String id = admin.upload(OcapFiles.json(title, world, player, seconds).getBytes(UTF_8));
        admin.patch(id, "'startedAt':'" + day + "T18:00:00Z','tag':'" + (seconds > 10 ? "TvT" : "Coop") + "'")
                .expect(200);
    }

    private void fill() throws IOException {
        add("Dawn raid", "Altis", "Able", 30, "2026-03-01");
        add("Операция Гром", "Everon", "Баженов", 10, "2026-03-08");
        add(ODD, "Altis", "Baker", 20, "2026-03-15");
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    @Test
    void searchesTitlesAndPlayersAsPlainTextInAnyCase() throws IOException {
        fill();
        assertThat(visitor.titles("q=RAID")).containsExactly("Dawn raid");
        assertThat(visitor.titles("q=" + encoded("гром"))).containsExactly("Операция Гром");
        assertThat(visitor.titles("player=" + encoded("БАЖ"))).containsExactly("Операция Гром");
        assertThat(visitor.titles("q=baker")).containsExactly(ODD);
        assertThat(visitor.titles("title=baker")).isEmpty();
        assertThat(visitor.titles("q=guard")).isEmpty();
        for (String wildcard : List.of("%", "_", "'; DROP")) {
            assertThat(visitor.titles("q=" + encoded(wildcard))).containsExactly(ODD);
        }
    }

    @Test
    void filtersSortsAndPages() throws IOException {
        fill();
        assertThat(visitor.titles("")).containsExactly(ODD, "Операция Гром", "Dawn raid");
        assertThat(visitor.titles("world=altis&tag=TvT&sort=duration")).containsExactly("Dawn raid", ODD);
        assertThat(visitor.titles("from=2026-03-02&to=2026-03-08")).containsExactly("Операция Гром");
        assertThat(visitor.titles("sort=title&order=desc&offset=1&limit=1")).containsExactly("Dawn raid");
        assertThat(visitor.json("/api/recordings?limit=1").get("total").asInt()).isEqualTo(3);
        assertThat(visitor.json("/api/filters").get("world").toString()).isEqualTo("[\"altis\",\"everon\"]");
    }

    @Test
    void aRunningMissionLeadsTheFirstPageOnly() throws IOException {
        fill();
        game.start().frame(0, Game.unit(1, 0));
        assertThat(admin.titles("limit=2&order=asc")).containsExactly("Test", "Dawn raid");
        assertThat(admin.titles("limit=2&order=asc&offset=2")).containsExactly("Операция Гром", ODD);
        assertThat(admin.titles("world=altis")).doesNotContain("Test");
    }

    @Test
    void summarisesARecording() throws IOException {
        JsonNode details = visitor.json(at(admin.upload(OcapFiles.gzipped("Raid"))));
        assertThat(details.get("status").asText()).isEqualTo("ready");
        assertThat(details.get("map").isNull()).isTrue();
        assertThat(details.get("durationSeconds").asDouble()).isEqualTo(5);
        assertThat(details.get("players").asInt()).isEqualTo(1);
        assertThat(details.get("winner").asText()).isEqualTo("WEST");
        assertThat(details.get("sides").findValuesAsText("kills")).containsExactly("1", "0");
        assertThat(visitor.get(at(details.get("id").asText()) + "/preview.svg").text())
                .startsWith("<svg")
                .containsPattern(" data-box=\"(-?\\d+\\.\\d,?){4}\"><path");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"limit=501", "limit=-1", "offset=x", "sort=file", "order=up", "from=yesterday", "to=2026-02-30"})
    void aBadParameterIsNamed(String parameter) throws IOException {
        assertThat(visitor.get("/api/recordings?" + parameter).problem(400))
                .startsWith(parameter.substring(0, parameter.indexOf('=')) + ": expected");
    }

    @Test
    void whatDoesNotExistIsAProblemToo() throws IOException {
        visitor.get("/api/nothing").problem(404);
        visitor.get(at("zzzzzzzzzzzz")).problem(404);
        admin.patch("..%2Faccess", "'title':'x'").problem(404);
    }
}
