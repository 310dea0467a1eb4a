package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.harness.battle.RecordingQueries.all;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.hotwash.harness.enforce.run.EnforceValues;
import org.hotwash.harness.survey.Plateau;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.terrain.Bounds;
import org.hotwash.testing.Api;
import org.hotwash.testing.Checkout;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the addon says about itself. */
class ReforgerDiagnosticsTest extends WithReforgerGame {
    private static final String KEY = "open-sesame-0123456789";

    private static Map<String, Boolean> selfTest(JsonNode report) {
        return Json.MAPPER.convertValue(report.path("selfTest"), new TypeReference<>() {});
    }

    @Test
    void itSaysWhatIsRunningAndPassesItsSelfTestBeforeAnyoneJoins() throws IOException {
        new ReforgerTerrain(load("'survey': false"), new Plateau(new Bounds(0, 0, 200, 200)));
        game.mode.framework = GameMode.Framework.LOBBY;
        game.start();
        game.run(1);
        JsonNode report = Json.MAPPER.readTree(game.network.reports.get(0).body());

        assertThat(Addon.read(Checkout.ROOT.resolve("pom.xml")))
                .contains("<revision>" + report.path("modVersion").asText() + "</revision>");
        assertThat(report.path("gameVersion").asText()).isEqualTo("1.8.0.10");
        assertThat(report.path("gameMode").asText()).isEqualTo("PS_GameModeCoop");
        assertThat(report.path("mods").toString()).isEqualTo("[\"" + ReforgerGame.SOME_MOD + "\"]");
        assertThat(report.path("survey").asText()).isEqualTo("off");
        assertThat(selfTest(report)).hasSize(10).doesNotContainValue(false);
        assertThat(game.log)
                .anyMatch(line -> line.contains("in game version 1.8.0.10, with the game mode PS_GameModeCoop"))
                .noneMatch(line -> line.contains("not been checked") || line.contains("self-test"));
    }

    @Test
    void itWarnsOfAGameVersionThatItWasNotCheckedAgainst() throws IOException {
        start();
        game.engine.gives("GetBuildVersion", "1.80.0.1");
        game.run(1);

        assertThat(game.log).anyMatch(line -> line.contains("not been checked against this version"));
    }

    @ParameterizedTest
    @CsvSource({
        "string.Replace, 0, escaping",
        "string.ToAscii, 70, byteStrings",
        "FileIO.OpenFile, , spool",
        "typename.EnumToString, 1, enumNames"
    })
    void theSelfTestNoticesAnEngineThatDiffers(String call, Integer answer, String check) throws IOException {
        load().machine.answers(call, arguments -> call.startsWith("typename") ? answer.toString() : answer);
        game.start();

        assertThat(selfTest(report())).containsEntry(check, false).containsEntry("settings", true);
        assertThat(game.rcon("hotwash status")).containsPattern("The self-test failed: .*" + check);
    }

    @Test
    void aWrongKeyShowsWithNoPlayerAndNoSurvey() throws IOException {
        server.restart(Map.of("HOTWASH_INGEST_KEY", KEY));
        start("'ingestKey': 'mistyped'", "'survey': false");
        game.run(1);

        assertThat(game.rcon("hotwash status")).contains("ingestKey must match");
    }

    @Test
    void itCountsWhatEachHookHearsAndNamesNobody() throws IOException {
        server.restart(Map.of("HOTWASH_INGEST_KEY", KEY));
        record("'ingestKey': '" + KEY + "'", "'recordChat': true");
        game.timers.nanosAStatement = 10_000;
        Soldier able = player("Able", 0);
        Soldier baker = player("Baker", 30);
        game.run(1);
        wound(baker, "M16A2", able);
        game.combat.kill(able);
        game.lobby.say(baker.playerId, "Global", "Sorry, Able");
        game.lobby.leave(able.playerId);
        game.run(1);
        JsonNode report = report();

        assertThat(Json.MAPPER.convertValue(report.path("counts"), new TypeReference<Map<String, Integer>>() {}))
                .containsAllEntriesOf(Map.of("players", 2, "leaves", 1, "leaves.polled", 0, "markers", 0, "chat", 1))
                .containsAllEntriesOf(Map.of("shots", 1, "shots.player", 1, "shots.muzzle", 2, "shots.character", 0))
                .containsAllEntriesOf(Map.of("hits", 1, "kills", 1, "killsWithWeapon", 1))
                .containsAllEntriesOf(Map.of("damage.kinetic", 2, "damage.true", 1, "rows", 2, "exceptions", 0));
        assertThat(report.path("damage"))
                .extracting(event -> event.path("hasSource").asBoolean())
                .containsExactly(true, true, false);
        assertThat(report.path("cost").path("meanMicros").asInt())
                .isBetween(100, report.path("cost").path("worstMicros").asInt());
        assertThat(report.toString()).doesNotContain("Able", "Baker", "uid-", KEY);
        assertThat(profile.file("report.txt"))
                .content()
                .contains("\"killsWithWeapon\":1")
                .doesNotContain(
                        "Able",
                        "Baker",
                        KEY,
                        "Stand-in",
                        report.path("installationId").asText());
    }

    @Test
    void hotwashKeepsAllOfIt() throws IOException {
        server.restart(Map.of("HOTWASH_ADMIN_TOKEN", KEY));
        record();
        Soldier able = soldier("Able", 0);
        able.prefab = "{0123456789ABCDEF}Prefabs/Characters/Character_US_Rifleman.et";
        game.run(1);
        game.combat.damage(able, "PROCESSED_FRAGMENTATION", able, able);
        game.run(1);
        JsonNode sent = report();

        JsonNode kept =
                new Api(server.url()).withToken(KEY).json("/api/diagnostics").at("/servers/0/latest/findings");
        assertThat(kept.has("leftOut")).as(kept.toString()).isFalse();
        assertThat(List.of("modVersion", "gameVersion", "gameMode", "mods", "selfTest", "counts", "cost", "survey"))
                .allSatisfy(key -> assertThat(kept.get(key)).isEqualTo(sent.get(key)));
        assertThat(game.rcon("hotwash status")).contains("is receiving");
    }

    @Test
    void itKeepsTheFirstFiftyDamageEventsAndLittleOfBleeding() throws IOException {
        record();
        Soldier able = soldier("Able", 0);
        game.run(1);
        for (int i = 0; i < 60; i++) {
            game.combat.bleed(able);
        }
        for (int i = 0; i < 60; i++) {
            game.combat.damage(able, "MELEE", null, null);
        }
        game.run(1);

        assertThat(report().path("damage"))
                .hasSize(50)
                .filteredOn(event -> event.path("damageType").asInt() == EnforceValues.constant("EDamageType.BLEEDING"))
                .hasSize(3);
    }

    @Test
    void itReportsAtLoadEachMinuteAndWhenARecordingEnds() throws IOException {
        record();
        game.run(130);
        finish();

        assertThat(game.network.reports)
                .extracting(report -> report.ms() / 1000)
                .containsExactly(0L, 60L, 120L, 131L);
    }

    @Test
    void shotsAndHitsCanBeSwitchedOff() throws IOException {
        record("'recordShots': false", "'recordHits': false");
        Soldier able = soldier("Able", 0);
        Soldier baker = soldier("Baker", 30);
        game.run(1);
        wound(baker, "AK-74", able);
        game.combat.kill(able);

        assertThat(report().path("disabled").toString()).isEqualTo("[\"shots\",\"hits\",\"chat\"]");
        Recorded recorded = finish();
        assertThat(recorded.details())
                .noneMatch(detail -> detail instanceof Detail.Shot || detail instanceof Detail.Hit);
        assertThat(all(recorded, Detail.Killed.class)).containsExactly(new Detail.Killed(1, 2, "", null));
    }
}
