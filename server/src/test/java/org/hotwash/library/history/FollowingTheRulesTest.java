package org.hotwash.library.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

class FollowingTheRulesTest extends WithSite {

    private JsonNode players() throws IOException {
        Eventually.until(
                "every recording to be read",
                () -> visitor.json("/api/players").path("unread").asInt() == 0);
        return visitor.json("/api/players").get("items");
    }

    private void awaitKills(String id, int kills, int teamKills) {
        Eventually.until("the figures to follow", () -> {
            JsonNode figures = visitor.json("/api/players").at("/items/0/figures");
            assertThat(figures.isObject())
                    .as("Able stays in the history meanwhile")
                    .isTrue();
            return visitor.json(at(id)).get("kills").asInt() == kills
                    && figures.get("kills").asInt() == kills
                    && figures.get("teamKills").asInt() == teamKills;
        });
    }

    private Api.Reply exclude(String tags) throws IOException {
        return admin.with("Content-Type", "application/json")
                .send(
                        "PATCH",
                        "/api/history",
                        Game.json("{'excludedTags':" + tags + "}").getBytes(UTF_8));
    }

    private String upload(String player, String world) throws IOException {
        return admin.upload(OcapFiles.json("Raid", world, player, 5)
                .replace(", [1, \"endMission\"", ", [5, \"endMission\"")
                .getBytes(UTF_8));
    }

    @Test
    void theSummaryAndTheHistoryFollowCorrections() throws IOException {
        String id = upload("Able", "Altis");
        assertThat(players().at("/0/figures").has("shots"))
                .as("the file has none")
                .isFalse();
        assertThat(players().at("/0/figures/civilianKills")).hasToString("0");
        awaitKills(id, 1, 0);

        admin.patch(id, "'relations':[{'faction':'WEST','other':'EAST','allied':true}],'sideNames':{'WEST':'Blue'}")
                .expect(200);
        awaitKills(id, 0, 1);
        assertThat(visitor.json(at(id)).at("/sides/0/name").asText()).isEqualTo("Blue");

        admin.patch(id, "'relations':null,'trim':{'startSeconds':3,'endSeconds':5}")
                .expect(200);
        awaitKills(id, 0, 0);
    }

    @Test
    void whatEarlierRulesGaveIsWorkedOutAgain() throws IOException {
        String id = upload("Able", "Altis");
        players();
        Jdbi.create("jdbc:sqlite:" + data.resolve("catalog.db")).useTransaction(db -> {
            db.execute("UPDATE appearances SET kills = 7");
            db.execute("UPDATE details SET summary = REPLACE(summary, '\"kills\":1', '\"kills\":7')");
            db.execute("UPDATE recordings SET rules = ?", Verdicts.RULES - 1);
        });
        awaitKills(id, 1, 0);
    }

    @Test
    void aRecordingOrATagIsKeptOutEvenAfterTheCatalogIsRebuilt() throws IOException {
        admin.patch(upload("Able", "Altis"), "'inHistory':false").expect(200);
        admin.patch(upload("Baker", "Malden"), "'tag':'Training'").expect(200);
        admin.patch(upload("Charlie", "Tanoa"), "'tag':'Training','inHistory':true")
                .expect(200);
        upload("Dog", "Stratis");
        assertThat(exclude("'Training'").problem(400)).contains("excludedTags");
        exclude("['Training']").expect(200);
        assertThat(players().findValuesAsText("name")).containsExactly("Charlie", "Dog");

        Cli.succeed("reindex", "--data", data);
        assertThat(players().findValuesAsText("name")).containsExactly("Charlie", "Dog");
        assertThat(visitor.titles("")).hasSize(4);

        exclude("[]").expect(200);
        assertThat(players().findValuesAsText("name")).containsExactly("Baker", "Charlie", "Dog");
    }

    @Test
    void namesakesAreTwoPlayersAndEitherCanBeAnonymised() throws IOException {
        String rows = "[[[%d,2,0],0,1,0],[[%1$d,2,0],0,1,0],[[%1$d,2,0],0,%d,0]]";
        String id = admin.upload(Game.json("""
                {'captureDelay':1,'events':[[2,'killed',1,[0,'M4'],200]],'entities':[
                {'id':0,'type':'unit','name':'Johnny','side':'WEST','isPlayer':1,'positions':%s},
                {'id':1,'type':'unit','name':'Johnny','side':'EAST','isPlayer':1,'positions':%s}]}""".formatted(rows.formatted(100, 1), rows.formatted(300, 0)))
                .getBytes(UTF_8));
        assertThat(players())
                .extracting(player -> player.at("/figures/kills") + "/" + player.at("/figures/deaths"))
                .containsExactlyInAnyOrder("1/0", "0/1");

        admin.patch(id, "'sideNames':{'EAST':'Team Johnny'}").expect(200);
        JsonNode second = players()
                .valueStream()
                .filter(player -> player.at("/figures/deaths").asInt() == 1)
                .findFirst()
                .orElseThrow();
        admin.send("POST", "/api/players/" + second.get("id").asText() + "/anonymise")
                .expect(202);
        assertThat(players()).isEmpty();
        assertThat(visitor.get(at(id) + "/debrief").expect(200).text()).doesNotContain("Johnny");
    }
}
