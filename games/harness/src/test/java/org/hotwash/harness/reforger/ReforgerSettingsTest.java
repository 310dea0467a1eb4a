package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.io.json.Json;
import org.hotwash.mission.MissionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The profile's settings file, the scenario's component, and the ingest key. */
class ReforgerSettingsTest extends WithReforgerGame {
    private static final String KEY = "open-sesame-0123456789";
    private static final String DEFAULT_URL = "http://localhost:8080";

    @Test
    void theFirstStartWritesTheDefaults() throws IOException {
        loadAsConfigured().start();
        game.run(0);

        JsonNode written = Json.MAPPER.readTree(profile.settingsFile().toFile());
        assertThat(written).isEqualTo(Json.MAPPER.readTree("""
                {"enable": true, "captureDelay": 1.0, "receiverUrl": "http://localhost:8080", "autoStart": true,
                 "minPlayerCount": 1, "tag": "", "ingestKey": "", "serverId": "", "recordChat": false,
                 "recordShots": true, "recordHits": true, "ignorePrefabs": "InitialPlayer,InitialEntity,Spectator",
                 "entitiesPerFrame": 64, "spoolMegabytes": 256, "survey": true}"""));
        assertThat(game.log).contains("[Hotwash] Loaded, sending to localhost:8080");
    }

    @Test
    void anySubsetOfKeysWorks() throws IOException {
        record("'captureDelay': 0.5", "'tag': 'PvP'", "'serverId': 'second'", "'unheardOf': 1");
        MissionInfo mission = finish().manifest().mission();

        assertThat(mission.frameSeconds()).isEqualTo(0.5);
        assertThat(mission.tag()).isEqualTo("PvP");
        assertThat(mission.server()).isEqualTo("second");
        assertThat(game.log).noneMatch(line -> line.contains("settings.json"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"minPlayerCount": "ten"}    | minPlayerCount must be a number
            {"autoStart": 0}             | autoStart must be true or false
            {"tag": 7}                   | tag must be text
            {"receiverUrl": "host:8080"} | receiverUrl must begin with http
            {"ingestKey": "a,b"}         | ingestKey must not hold a comma
            {"tag": "unfinished          | not valid JSON
            """)
    void aBadSettingIsNamedAndTheFileLeftAlone(String file, String complaint) throws IOException {
        profile.withSettings(file);
        loadAsConfigured().start();
        game.run(0);

        assertThat(game.log).anyMatch(line -> line.contains(complaint));
        assertThat(game.rcon("hotwash status"))
                .startsWith("Waiting for players: 0 of 1")
                .contains(complaint);
        assertThat(profile.settingsFile()).hasContent(file);
    }

    @Test
    void itCanBeSwitchedOff() throws IOException {
        start("'enable': false");
        player("Able", 0);
        game.run(2);

        assertThat(game.rcon("hotwash start")).contains("switched off");
        assertThat(game.network.requests).isEmpty();
    }

    @Test
    void theComponentHasOcapReforgersSettingsAndNoKey() {
        String component = Addon.read(Addon.FOLDER.resolve("Scripts/Game/Hotwash/Settings/OCAP_GameModeComponent.c"));
        Map<String, String> defaults = Pattern.compile("defvalue: \"([^\"]*)\".*\\s+\\w+ (\\w+);")
                .matcher(component)
                .results()
                .collect(Collectors.toMap(found -> found.group(2), found -> found.group(1)));

        assertThat(defaults)
                .isEqualTo(Map.of(
                        "m_bEnable", "1",
                        "m_fCaptureDelay", "1.0",
                        "m_sReceiverURL", DEFAULT_URL,
                        "m_bAutoStart", "1",
                        "m_iMinPlayerCount", "1",
                        "m_sTag", ""));
    }

    @Test
    void theScenarioFillsInWhatTheProfileLeavesAtItsDefault() throws IOException {
        profile.withSettings("{\"tag\": \"Operator's\", \"captureDelay\": 1}");
        scenario()
                .with("m_sReceiverURL", server.url())
                .with("m_iMinPlayerCount", 0)
                .with("m_fCaptureDelay", 2f)
                .with("m_sTag", "Scenario's");
        game.start();
        MissionInfo mission = finish().manifest().mission();

        assertThat(mission.frameSeconds()).isEqualTo(2);
        assertThat(mission.tag()).isEqualTo("Operator's");
    }

    @Test
    void aScenarioCanOptOut() {
        scenario().with("m_bEnable", false);
        game.start();

        assertThat(game.rcon("hotwash status")).contains("switched off");
    }

    @Test
    void aScenarioCannotRedirectTheKey() throws IOException {
        profile.withSettings("{\"ingestKey\": \"" + KEY + "\", \"minPlayerCount\": 0}");
        scenario().with("m_sReceiverURL", server.url());
        game.start();
        game.run(2);

        assertThat(game.network.requests)
                .isNotEmpty()
                .allMatch(request -> request.url().startsWith(DEFAULT_URL));
    }

    @Test
    void aWrongKeyIsNamedAndCostsNothingOnceItIsPutRight() throws IOException {
        server.restart(Map.of("HOTWASH_INGEST_KEY", KEY));
        record("'ingestKey': 'mistyped'");
        soldier("Able", 0);
        game.run(5);
        assertThat(game.rcon("hotwash status")).contains("ingestKey must match");
        assertThat(game.log).noneMatch(line -> line.contains("mistyped"));
        game.unloadWorld();

        start("'ingestKey': '" + KEY + "'");
        assertThat(delivered(1).get(0).snapshots()).hasSize(6);
        assertThat(game.log).noneMatch(line -> line.contains(KEY));
    }

    @Test
    void aKeyInTheUrlStaysOutOfTheLog() throws IOException {
        server.restart(Map.of("HOTWASH_INGEST_KEY", KEY));
        profile.withSettings("{\"receiverUrl\": \"" + server.url() + "/k/" + KEY + "\", \"minPlayerCount\": 0}");
        loadAsConfigured().start();

        assertThat(finish().snapshots()).isNotEmpty();
        assertThat(game.log + game.rcon("hotwash status"))
                .contains("is receiving")
                .doesNotContain(KEY);
    }

    /** Loads a game whose game mode has the component, as Workbench adds it. */
    private Instance scenario() {
        return loadAsConfigured()
                .mode
                .add("OCAP_GameModeComponent")
                .with("m_bEnable", true)
                .with("m_fCaptureDelay", 1f)
                .with("m_sReceiverURL", DEFAULT_URL)
                .with("m_bAutoStart", true)
                .with("m_iMinPlayerCount", 1);
    }
}
