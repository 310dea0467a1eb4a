package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hotwash.harness.survey.SurveyComparison.ISLAND;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.hotwash.harness.enforce.run.EnforceInterpreter.Work;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.harness.reforger.RestClient.Condition;
import org.hotwash.harness.reforger.RestClient.Request;
import org.hotwash.harness.survey.Plateau;
import org.hotwash.harness.survey.SurveyComparison;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.terrain.GameWorld;
import org.hotwash.terrain.PlaceName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReforgerSurveyTest extends WithReforgerGame {
    /** Its bounds leave out 0, 0. It comes in four pieces. */
    private static final GameWorld PLATEAU = new Plateau(new Bounds(-2330, 500, -2000, 650));

    private static final String RECORDING = "'minPlayerCount': 0";

    private ReforgerTerrain ground;

    private void startOn(GameWorld land, String... settings) throws IOException {
        ground = new ReforgerTerrain(load(settings), land);
        game.start();
    }

    private List<Request> surveyRequests() {
        return game.network.requests.stream()
                .filter(request -> request.url().endsWith("/survey"))
                .toList();
    }

    private List<String> surveyLog() {
        return game.log.stream().filter(line -> line.matches("(?i).*survey.*")).toList();
    }

    private void runUntil(BooleanSupplier condition) {
        for (int frame = 0; !condition.getAsBoolean(); frame++) {
            assertThat(frame).as("frames, with the log %s", game.log).isLessThan(5000);
            game.run(0.1);
        }
    }

    private void runToTheEnd() {
        runUntil(() -> surveyLog().size() == 2);
    }

    @Test
    void hotwashStoresTheIslandAndTheRecordingNamesIt() throws IOException {
        startOn(ISLAND, RECORDING);
        runToTheEnd();

        SurveyComparison surveyed = SurveyComparison.in(server, ISLAND).assertMatches();
        surveyed.assertRiversMatch();
        assertThat(List.of(ISLAND.roads(), ISLAND.rivers(), ISLAND.buildings(), ISLAND.places()))
                .noneMatch(List::isEmpty);
        assertThat(surveyed.terrain().water().values()).contains(1);
        assertThat(surveyed.about().seaLevel()).isZero();
        assertThat(finish().manifest().mission().terrain())
                .isEqualTo(surveyed.about().id())
                .isEqualTo(Fingerprint.of("reforger", ISLAND).id());
        assertThat(surveyLog())
                .satisfiesExactly(
                        first -> assertThat(first).contains("Survey started"),
                        last -> assertThat(last).contains("Survey ended"));
    }

    @Test
    void aTerrainNeedsNoSeaRoadsOrMapEntityAndMayLieAnywhere() throws IOException {
        startOn(PLATEAU);
        ground.hasMapEntity = false;
        ground.hasAiWorld = false;
        runToTheEnd();

        assertThat(SurveyComparison.in(server, PLATEAU).assertMatches().about().seaLevel())
                .isNull();
    }

    @Test
    void bushesPropsAndWhatAMissionHasSpawnedOrDestroyedAreLeftOut() throws IOException {
        startOn(PLATEAU);
        ground.tree(-2100, 600, 2);
        ground.tree(-2101, 600, 12).gives("IsLoaded", false);
        ground.building(new Building(-2110, 610, 0.4, 6, 0));
        ground.building(new Building(-2120, 610, 8, 8, 0)).gives("IsLoaded", false);
        ground.building(new Building(-2130, 610, 8, 8, 0))
                .does("GetBounds", call -> call.output(0, Vec.ZERO, Vec.ZERO));
        ground.place(new PlaceName("Objective", "local", -2100, 600)).gives("IsLoaded", false);
        GameEntity vanishing = ground.building(new Building(-2140, 610, 8, 8, 0));
        GameEntity neighbour = ground.tree(-2141, 611, 2);
        vanishing.answers("IsLoaded", call -> {
            neighbour.delete();
            return false;
        });
        runToTheEnd();

        SurveyComparison.in(server, PLATEAU).assertMatches();
        assertThat(neighbour.isDeleted()).isTrue();
    }

    /** With no time for a statement, the clock stands still within a frame, as a coarse one does. */
    @ParameterizedTest
    @CsvSource({"0, 6500, 1000", "1000, 1700, 300"})
    void aFrameDoesLittleEvenInAForestAndATown(int nanosAStatement, int mostStatements, int mostEngineCalls)
            throws IOException {
        startOn(PLATEAU);
        game.run(0);
        game.timers.nanosAStatement = nanosAStatement;
        List<Work> frames = new ArrayList<>();
        game.timers.onFrame = () -> frames.add(game.timers.workInFrame());
        runToTheEnd();

        assertThat(frames).allMatch(work -> work.statements() <= mostStatements);
        assertThat(frames).allMatch(work -> work.engineCalls() <= mostEngineCalls);
        assertThat(ground.widestQuery).isEqualTo(40);
        SurveyComparison.in(server, PLATEAU).assertMatches();
    }

    @Test
    void itStandsStillWhileAnyOfTheRecordingWaitsAndIsNeverSpooled() throws IOException {
        startOn(PLATEAU, RECORDING);
        runUntil(() -> ground.heightsRead > 100);
        game.network.condition = Condition.DOWN;
        runUntil(() -> !profile.spoolFiles().isEmpty());
        int heights = ground.heightsRead;
        int requests = surveyRequests().size();
        game.run(20);
        for (File file : profile.spoolFiles()) {
            assertThat(file).content().doesNotContain("piece");
        }
        game.network.condition = Condition.UP;
        while (!profile.spoolFiles().isEmpty()) {
            assertThat(ground.heightsRead).isEqualTo(heights);
            assertThat(surveyRequests()).hasSize(requests);
            game.run(0.1);
        }
        runToTheEnd();

        SurveyComparison.in(server, PLATEAU).assertMatches();
    }

    @ParameterizedTest
    @EnumSource(names = {"SILENT", "IMPOSTOR", "REPLY_LOST"})
    void aFailedRequestIsRepeatedAfterLongerAndLongerPauses(Condition condition) throws IOException {
        startOn(PLATEAU);
        runUntil(() -> surveyRequests().size() == 2);
        game.network.condition = condition;
        game.run(100);
        List<Request> tries = surveyRequests().stream().skip(2).toList();
        game.network.condition = Condition.UP;
        runToTheEnd();

        assertThat(tries)
                .hasSizeBetween(4, 6)
                .extracting(Request::body)
                .containsOnly(tries.get(0).body());
        assertThat(tries.get(3).ms() - tries.get(2).ms())
                .isGreaterThan(tries.get(1).ms() - tries.get(0).ms() + 5000);
        SurveyComparison.in(server, PLATEAU).assertMatches();
    }

    @Test
    void itCarriesOnAfterARestartOfBothSidesAndIsNotRepeated() throws IOException {
        startOn(PLATEAU);
        runUntil(() -> surveyRequests().size() == 3);
        game.unloadWorld();
        server.restart(Map.of());
        startOn(PLATEAU);
        runToTheEnd();

        assertThat(surveyRequests()).as("the question, and two of four pieces").hasSize(3);
        SurveyComparison.in(server, PLATEAU).assertMatches();

        game.unloadWorld();
        startOn(PLATEAU);
        assertOnlyAsks(1);
    }

    @Test
    void aBuildingHasItsHeightAboveTheGround() throws IOException {
        startOn(PLATEAU);
        ground.building(new Building(-2110, 610, 8, 6, 0, 21.5));
        runToTheEnd();

        assertThat(SurveyComparison.in(server, PLATEAU).terrain().features().buildings())
                .filteredOn(building -> Math.abs(building.east() + 2110) < 1)
                .extracting(Building::height)
                .containsExactly(21.5);
    }

    @Test
    void whatHasStoppedTheServerTwiceIsLeftOut() throws IOException {
        for (int crashes = 0; crashes < 2; crashes++) {
            startOn(PLATEAU);
            failAt("RiverEntity.GetExistingInstances");
            assertThatThrownBy(() -> game.run(10)).hasCauseInstanceOf(GameFault.class);
        }
        startOn(PLATEAU);
        failAt("RiverEntity.GetExistingInstances");
        runUntil(() -> surveyLog().size() == 3);

        SurveyComparison.in(server, PLATEAU).assertMatches();
        assertThat(surveyLog().get(1)).contains("leaves out rivers");
        assertThat(report().path("switchedOff").toString()).isEqualTo("[\"survey.rivers\"]");
    }

    @Test
    void anExceptionSendsNoHalfMeasuredPiece() throws IOException {
        startOn(PLATEAU);
        GameFault.tolerateIn(game);
        AtomicInteger points = new AtomicInteger();
        game.machine.beforeEngineCall = call -> {
            if (call.endsWith("TryGetWaterSurface") && points.incrementAndGet() == 100) {
                throw new GameFault(call);
            }
        };
        runToTheEnd();

        SurveyComparison.in(server, PLATEAU).assertMatches();
    }

    @Test
    void withoutHeightsThereIsNoSurvey() throws IOException {
        startOn(PLATEAU);
        GameFault.tolerateIn(game);
        failAt("ChimeraWorldUtils.TryGetWaterSurface");

        runUntil(() -> game.log.stream().anyMatch(line -> line.contains("the heights cannot be measured")));
        assertThat(surveyRequests()).noneMatch(request -> request.body().contains("\"water\":["));
    }

    private void failAt(String failing) {
        game.machine.beforeEngineCall = call -> {
            if (call.equals(failing)) {
                throw new GameFault(call);
            }
        };
    }

    @Test
    void switchedOffInHotwashItAsksOnce() throws IOException {
        server.restart(Map.of("HOTWASH_SURVEY", "false"));
        startOn(PLATEAU);
        assertOnlyAsks(1);
    }

    @Test
    void switchedOffInTheAddonTheRecordingStillNamesItsTerrain() throws IOException {
        startOn(PLATEAU, RECORDING, "'survey': false");
        assertOnlyAsks(0);
        assertThat(finish().manifest().mission().terrain())
                .isEqualTo(Fingerprint.of("reforger", PLATEAU).id());
    }

    private void assertOnlyAsks(int times) {
        game.run(10);
        assertThat(surveyRequests()).hasSize(times);
        assertThat(ground.heightsRead).as("the fingerprint's").isEqualTo(25);
        assertThat(surveyLog()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = SurveyComparison.FINAL_ANSWERS)
    void aFinalAnswerEndsItForTheMission(int status, String body, String reason) throws IOException {
        startOn(PLATEAU);
        game.network.strangeReplies.add(Map.entry(status, body));
        game.run(10);

        assertThat(surveyRequests()).hasSize(1);
        assertThat(surveyLog()).singleElement().asString().contains("No survey in this mission", reason);
    }
}
