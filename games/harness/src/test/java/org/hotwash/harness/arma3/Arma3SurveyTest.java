package org.hotwash.harness.arma3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.harness.survey.SurveyComparison.ISLAND;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import org.hotwash.harness.arma3.FaultyProxy.Condition;
import org.hotwash.harness.survey.Plateau;
import org.hotwash.harness.survey.SurveyComparison;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.terrain.GameWorld;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Way;
import org.hotwash.testing.Eventually;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Arma3SurveyTest extends WithGameServer {
    /** It comes in three pieces. */
    private static final GameWorld PLATEAU = new Plateau(Bounds.square(250));

    /** With no heartbeat to take a reply that is meant for the survey. */
    private static final String ON = "HOTWASH_SURVEY=true\nHOTWASH_HEARTBEAT=60s";

    /** The commands that each frame has run, but for those in which the recording took one of its own. */
    private final List<Long> frames = new ArrayList<>();

    private long ms;

    private void loadOn(GameWorld land) {
        game = server.mission();
        game.ground.lay(land);
        game.load();
        ms = 0;
    }

    private List<String> surveyRequests() {
        return gateway.requests.stream()
                .filter(request -> request.head().contains("/survey "))
                .map(request -> new String(request.body(), UTF_8))
                .toList();
    }

    private List<String> surveyLog() {
        return game.log.stream().filter(line -> line.matches("(?i).*survey.*")).toList();
    }

    /** Frames follow each other at once for as long as the scripts measure. The extension's threads take real time. */
    private void runUntil(BooleanSupplier condition) {
        Eventually.until("the survey to get further", () -> {
            int before;
            do {
                before = game.ground.readings;
                game.advanceTo(ms);
                if (ms++ % 1000 != 0) {
                    frames.add(game.commandsInFrame());
                }
            } while (game.ground.readings > before && !condition.getAsBoolean());
            return condition.getAsBoolean();
        });
    }

    private void runToTheEnd() {
        runUntil(() -> game.execute("hotwash_surveying").equals(false));
    }

    @Test
    void hotwashStoresTheIslandAndTheRecordingNamesIt() throws IOException {
        startServer(ExtensionBuild.ADDRESS_SANITIZER, ON);
        loadOn(ISLAND);
        game.ground.grid(0, 800, -100);
        runToTheEnd();

        SurveyComparison surveyed = SurveyComparison.in(hotwash, ISLAND).assertMatches();
        assertThat(surveyed.about().seaLevel()).isZero();
        assertThat(surveyed.about().grid()).isEqualTo(GridSystem.USUAL);
        assertThat(finish().manifest().mission().terrain())
                .isEqualTo(surveyed.about().id());
        assertThat(surveyLog())
                .satisfiesExactly(
                        first -> assertThat(first).contains("Survey started"),
                        last -> assertThat(last).contains("Survey ended"));
    }

    @Test
    void theMapHasTheGamesGridAndLeavesOutWhatTheGamesOwnDoes() throws IOException {
        startServer(ExtensionBuild.WINDOWS, ON);
        loadOn(PLATEAU);
        game.ground.grid(-200, 50, 100);
        game.ground.add("BUSH", new Building(200, 200, 0, 0, 0));
        game.ground.add("WALL", new Building(200, 210, 3, 8, 0));
        game.ground.add("HOUSE", new Building(200, 220, 0.5, 8, 0));
        game.ground.road("HIDE", new Way(8, new double[] {10, 200, 90, 200}));
        game.ground.name("FlatArea", new PlaceName("Flat", "", 10, 10));
        game.ground.name("Hill", new PlaceName("", "", 10, 10));
        runToTheEnd();

        assertThat(SurveyComparison.in(hotwash, PLATEAU).assertMatches().about().grid())
                .isEqualTo(new GridSystem(-200, 200, true));
    }

    @Test
    void itWaitsWhileTheServerIsSlowAndMeasuresHowTallBuildingsAre() throws Exception {
        startServer(ON);
        loadOn(PLATEAU);
        game.ground.add("HOUSE", new Building(200, 200, 10, 20, 0, 12.5));
        runUntil(() -> game.ground.readings > 0);
        int readings = game.ground.readings;
        game.fps = 12;
        LongStream.range(0, 50).forEach(frame -> game.advanceTo(ms++));
        assertThat(game.ground.readings).isEqualTo(readings);

        game.fps = 47;
        runToTheEnd();
        finish();
        assertThat(surveyRequests()).last().asString().contains("[2000,2000,100,200,0,125]");
        assertThat(findings().get("survey").asText()).isEqualTo("done");
    }

    @Test
    void largeCellsAreSearchedInPartsAndABridgeGetsAWidth() throws IOException {
        startServer(ON);
        loadOn(PLATEAU);
        game.ground.road("ROAD", new Way(0, new double[] {10, 100, 25, 100}));

        runUntil(() -> game.ground.readings > 0);
        gateway.strangeReplies.add("HTTP/1.0 200 OK\r\n\r\n{\"want\":[99,2,0,0,120,2,1]}");
        runUntil(() -> surveyRequests().get(surveyRequests().size() - 1).contains("\"number\":99"));

        assertThat(surveyRequests()).last().asString().contains("\"trees\":[1600,0]", "[70,100,1000,250,1000]");
        assertThat(game.ground.widestSearch).isLessThan(77);
    }

    /** After a week, the game's clock moves in steps of 62 ms. */
    @ParameterizedTest
    @CsvSource({"100, 1200", "600000, 1700"})
    void aFrameDoesLittleEvenInAForestAndATown(int uptimeSeconds, long mostCommands) throws IOException {
        startServer(ON);
        loadOn(PLATEAU);
        game.uptimeSeconds = uptimeSeconds;
        runToTheEnd();

        assertThat(frames).allMatch(commands -> commands <= mostCommands);
        assertThat(game.ground.widestSearch).isLessThan(77);
        SurveyComparison.in(hotwash, PLATEAU).assertMatches();
    }

    @Test
    void itStandsStillWhileAnyOfTheRecordingWaitsAndOutlastsARestartOfHotwash() throws IOException {
        startServer(ExtensionBuild.THREAD_SANITIZER, ON);
        loadOn(PLATEAU);
        runUntil(() -> game.ground.readings > 0);
        gateway.turn(Condition.DOWN);
        int readings = game.ground.readings;
        int requests = surveyRequests().size();
        for (ms = 1000; ms < 1100; ms++) {
            game.advanceTo(ms);
        }
        gateway.awaitRequests(2);
        hotwash.restart(Map.of());

        assertThat(game.ground.readings).isEqualTo(readings);
        assertThat(surveyRequests()).hasSize(requests);
        assertThat(server.mod.spooled())
                .isNotEmpty()
                .allSatisfy(file -> assertThat(file).content().doesNotContain("piece"));
        gateway.turn(Condition.UP);
        runToTheEnd();
        SurveyComparison.in(hotwash, PLATEAU).assertMatches();
    }

    @Test
    void aFailedRequestIsRepeated() throws IOException {
        startServer(ON);
        loadOn(PLATEAU);
        runUntil(() -> game.ground.readings > 0);
        gateway.strangeReplies.add("HTTP/1.0 503 Busy\r\n\r\n{\"error\":\"full\",\"retry\":true}");
        runToTheEnd();

        assertThat(surveyRequests())
                .hasSize(5)
                .element(2)
                .isEqualTo(surveyRequests().get(3));
        SurveyComparison.in(hotwash, PLATEAU).assertMatches();
    }

    @Test
    void itCarriesOnAfterACrashOfTheGameAndIsNotRepeated() throws IOException {
        startServer(ON);
        loadOn(PLATEAU);
        runUntil(() -> game.ground.widestSearch > 0);
        server.host.kill();
        gateway.requests.clear();
        startServer(ON);
        loadOn(PLATEAU);
        runToTheEnd();

        assertThat(surveyRequests()).as("the question, and the last piece").hasSize(2);
        SurveyComparison.in(hotwash, PLATEAU).assertMatches();

        game.end("END1");
        gateway.requests.clear();
        loadOn(PLATEAU);
        assertOnlyAsks(1);
    }

    @Test
    void aMissionThatChangesHeightsKeepsItsTerrainAndLeavesTheSurveyToTheNext() throws IOException {
        startServer(ON);
        loadOn(PLATEAU);
        game.ground.raised = 5;
        runToTheEnd();
        assertThat(surveyLog()).last().asString().contains("changed the terrain's heights");
        String terrain = finish().manifest().mission().terrain();

        loadOn(PLATEAU);
        runToTheEnd();
        assertThat(SurveyComparison.in(hotwash, PLATEAU).assertMatches().about().id())
                .isEqualTo(terrain);
    }

    @Test
    void switchedOffInHotwashItAsksOnce() throws IOException {
        hotwash.restart(Map.of("HOTWASH_SURVEY", "false"));
        startServer(ON);
        loadOn(PLATEAU);
        assertOnlyAsks(1);
    }

    @Test
    void switchedOffInTheModTheRecordingStillNamesItsTerrain() throws IOException {
        startServer("HOTWASH_SURVEY=Off");
        loadOn(PLATEAU);
        assertOnlyAsks(0);
        assertThat(finish().manifest().mission().terrain()).matches(Fingerprint::isId);
    }

    private void assertOnlyAsks(int times) {
        runToTheEnd();
        assertThat(surveyRequests()).hasSize(times);
        assertThat(game.ground.readings).isZero();
        assertThat(surveyLog()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = SurveyComparison.FINAL_ANSWERS)
    void aFinalAnswerEndsItForTheMission(int status, String body, String reason) throws IOException {
        startServer(ON);
        loadOn(PLATEAU);
        runUntil(() -> game.ground.readings > 0);
        gateway.strangeReplies.add("HTTP/1.0 " + status + " So\r\n\r\n" + body);
        runToTheEnd();

        assertThat(surveyRequests()).hasSize(3);
        assertThat(surveyLog()).last().asString().contains("No survey in this mission", reason);
    }
}
