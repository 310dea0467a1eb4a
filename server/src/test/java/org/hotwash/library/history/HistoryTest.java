package org.hotwash.library.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.hotwash.io.json.Json;
import org.hotwash.recording.PackageVerifier;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.Mission;
import org.hotwash.testing.WithSite;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class HistoryTest extends WithSite {
    private int day;

    private static String unit(int id, String name, String uid, String side) {
        return "{'id':%d,'type':'unit','name':'%s','uid':'%s','side':'%s','isPlayer':1,'group':'Alpha','role':'Medic'}"
                .formatted(id, name, uid, side);
    }

    /** The first kills the second. */
    private String record(String killer, String uid, String victim, String... moreEvents) throws IOException {
        String title = "Day " + ++day;
        game.start("'worldName':'Everon','missionName':'%s','captureDelay':1,'startTime':'2026-03-%02dT18:00:00Z'"
                        .formatted(title, day))
                .send(
                        "entities",
                        "'entities':[" + unit(1, killer, uid, "WEST") + "," + unit(2, victim, "", "EAST") + "]");
        for (int frame = 0; frame < 3; frame++) {
            game.frame(frame, "[1,[5,5,0],0,1,0,'',1,'']", "[2,[55,5,0],0," + (frame < 2 ? 1 : 0) + ",0,'',1,'']");
        }
        game.events("[2,'killed',2,[1,'M16'],50]").events(moreEvents).end();
        server.awaitPackages(day);
        // Or a restart would package it again, and its players would be unread for a moment.
        expire();
        String id = admin.json("/api/recordings").at("/items/0/id").asText();
        awaitReady(id);
        return id;
    }

    private Map<String, JsonNode> players(String query) throws IOException {
        Eventually.until(
                "every recording to be read",
                () -> visitor.json("/api/players").path("unread").asInt() == 0);
        Map<String, JsonNode> byName = new LinkedHashMap<>();
        visitor.json("/api/players" + query)
                .path("items")
                .forEach(player -> byName.put(player.path("name").asText(), player));
        return byName;
    }

    private static String pageOf(JsonNode player) {
        return "/api/players/" + player.path("id").asText();
    }

    @Test
    void aPlayerIsFollowedByUidOrElseByNameInWhatViewersMaySee() throws IOException {
        record("Able", "secret-uid", "Baker");
        String second = record("Cpl. Able", "secret-uid", "Baker");
        String third = record("Cpl. Able", "secret-uid", "Charlie");
        assertThat(players("")).containsOnlyKeys("Cpl. Able", "Baker", "Charlie");
        assertThat(players("?q=CPL&from=2026-03-02")
                        .get("Cpl. Able")
                        .path("operations")
                        .asInt())
                .isEqualTo(2);
        assertThat(players("?q=%25")).isEmpty();

        String page = pageOf(players("").get("Cpl. Able"));
        JsonNode able = visitor.json(page);
        assertThat(able.path("operations").asInt()).isEqualTo(3);
        assertThat(able.at("/figures/kills").asInt()).isEqualTo(3);
        assertThat(able.at("/figures/longestKill").asInt()).isEqualTo(50);
        assertThat(able.path("figures").has("shots"))
                .as("none of them has shots")
                .isFalse();
        assertThat(able.at("/accounts/0/names")).hasToString("[\"Cpl. Able\",\"Able\"]");
        assertThat(able.path("appearances").findValuesAsText("title")).containsExactly("Day 3", "Day 2", "Day 1");
        assertThat(able.toString()).doesNotContain("secret-uid");
        assertThat(able.at("/bests/kills")).as("the first of equals").isEqualTo(able.at("/appearances/2/recording"));
        assertThat(visitor.json("/api/recordings/" + third + "/players")
                        .path(able.at("/appearances/0/key").asText()))
                .isEqualTo(able.path("id"));

        admin.patch(third, "'hidden':true");
        admin.patch(second, "'hideKills':true");
        assertThat(players("")).containsOnlyKeys("Cpl. Able", "Baker");
        assertThat(visitor.json(page).at("/figures/kills").asInt()).isOne();
        visitor.get("/api/recordings/" + third + "/players").expect(404);
        assertThat(visitor.json(page).at("/appearances/0/figures").has("kills")).isFalse();
        restartWith(Map.of("HOTWASH_HIDE_KILLS", "true"));
        assertThat(visitor.get(page).text()).doesNotContainIgnoringCase("kill");
    }

    @Test
    void aMergeOutlivesTheCatalogAndCanBeUndone() throws IOException {
        record("Able", "uid", "Baker");
        record("Able (old)", "", "Baker");
        Map<String, JsonNode> before = players("");
        byte[] into = Json.bytes(Map.of("into", before.get("Able").path("id").asText()));
        admin.with("Content-Type", "application/json")
                .send("POST", pageOf(before.get("Able (old)")) + "/merge", into)
                .expect(204);
        assertThat(players("")).hasSize(2);

        server.close();
        Files.delete(data.resolve("catalog.db"));
        restartWith(Map.of());
        Eventually.until("the catalog to be rebuilt", () -> visitor.titles("").size() == 2);
        assertThat(players("")).hasSize(2);
        assertThat(visitor.json(pageOf(before.get("Able (old)")))
                        .at("/figures/kills")
                        .asInt())
                .isEqualTo(2);

        admin.send("POST", pageOf(before.get("Able (old)")) + "/separate").expect(204);
        assertThat(players("")).isEqualTo(before);
    }

    @Test
    void anAnonymisedPlayerIsNowhereAndStaysOutOfLaterRecordings() throws IOException {
        String first = record(
                "Жанна",
                "secret-uid",
                "Жанна Two",
                "[1,'connected','Жанна']",
                "[1,'generalEvent','Жанна, not Жаннабель, has the flag']");
        new Mission(game, "chat")
                .start("Chatter")
                .frames(2)
                .event("chat", "'name':'Jo','uid':'secret-uid','text':'my own words'")
                .event("chat", "'name':'Able','text':'Jo'")
                .end();
        server.awaitPackages(++day);
        Path notes = Files.writeString(
                data.resolve("archive/" + first + ".notes.json"),
                Game.json(
                        "{'version':1,'bookmarks':[{'id':'bookmark1','ms':0,'verdict':'improve','comment':'Жанна was late'}]}"));

        admin.send("POST", pageOf(players("").get("Жанна")) + "/anonymise").expect(202);
        assertThat(players("")).containsOnlyKeys("Жанна Two");
        record("Жанна again", "secret-uid", "Baker");
        assertThat(players("")).containsOnlyKeys("Жанна Two", "Baker");

        StringBuilder everything =
                new StringBuilder(Files.readString(notes) + Files.readString(data.resolve("archive/people.json")));
        for (Path file : server.packages()) {
            PackageVerifier.verify(file);
            Zips.read(file)
                    .forEach((name, bytes) ->
                            everything.append(new String(name.endsWith(".gz") ? Zips.gunzip(bytes) : bytes, UTF_8)));
        }
        assertThat(everything.toString().replace("Жанна Two", ""))
                .contains("***, not Жаннабель, has the flag", "*** was late")
                .doesNotContain("secret-uid", "my own words", "\"Jo\"")
                .doesNotContainPattern("Жанна(?!бель)");
        assertThat(visitor.titles("player=again")).isEmpty();
        assertThat(visitor.json(at(first) + "/debrief").path("players").findValuesAsText("name"))
                .containsExactly("Anonymous 1", "Жанна Two");
        assertThat(visitor.json(at(first) + "/notes").at("/bookmarks/0/comment").asText())
                .isEqualTo("*** was late");
    }
}
