package org.hotwash.terrain.survey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.Way;
import org.hotwash.testing.Game;
import org.hotwash.testing.Lands;
import org.hotwash.testing.Mission;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurveyTest extends WithSite {
    private static final Lands.Cone LAND = new Lands.Cone(-200, 3000);
    private static final String ID = Fingerprint.of("reforger", LAND).id();
    private static final int PIECES = 1 + 4 * 4 + 2 * 2;

    private Terrain stored() throws IOException {
        return new Terrains(data.resolve("maps")).read(ID).orElseThrow();
    }

    private Game.Reply ask(String more) throws IOException {
        return game.post(
                "/api/session/survey",
                Game.json("{" + Lands.startKeys("reforger", LAND) + more + "}").getBytes(UTF_8));
    }

    @Test
    void whatIsStoredIsWhatTheGameHas() throws IOException {
        assertThat(Lands.surveyOf(LAND, server).answerAll()).isEqualTo(PIECES);
        Terrain terrain = stored();
        assertThat(terrain.about().bounds()).isEqualTo(LAND.bounds());
        assertThat(terrain.about().seaLevel()).isZero();
        assertThat(terrain.about().places()).isEqualTo(LAND.places());
        for (int east = -200; east <= 800; east += 25) {
            for (int north = 3000; north <= 4000; north += 25) {
                assertThat(terrain.heights().at(east, north)).isCloseTo(LAND.heightAt(east, north), within(0.051));
                assertThat(terrain.water().at(east, north) == 1).isEqualTo(LAND.isInlandWater(east, north));
            }
        }
        assertThat(terrain.trees().at(410, 3410)).isEqualTo(4);
        assertThat(terrain.trees().at(390, 3410)).isZero();
        assertThat(terrain.features().buildings()).isEqualTo(LAND.buildings());
        assertThat(terrain.features().rivers())
                .extracting(Way::extent)
                .containsExactly(LAND.rivers().get(0).extent());
        assertThat(terrain.features().roads())
                .as("once each, and joined where the width is the same")
                .extracting(Way::extent)
                .containsExactlyInAnyOrder(new Bounds(100, 3300, 500, 3300), new Bounds(300, 3300, 300, 3450));
        assertThat(Lands.surveyOf(LAND, server).answerAll()).isZero();
        assertThat(data.resolve("maps/surveys")).isEmptyDirectory();
    }

    @Test
    void itResumesAfterARestartAndAsksAgainForADamagedPiece() throws IOException {
        Lands.surveyOf(LAND, server).answer(9);
        restart();
        Files.write(data.resolve("maps/surveys/" + ID + "/3.json"), new byte[100]);
        assertThat(Lands.surveyOf(LAND, server).answerAll()).isEqualTo(PIECES - 9 + 1);
        assertThat(stored().heights().at(500, 3100)).isCloseTo(LAND.heightAt(500, 3100), within(0.051));
    }

    @Test
    void twoServersOnOneTerrainGetDifferentPieces() throws IOException {
        assertThat(ask("").json().at("/want/0").asInt()).isZero();
        assertThat(ask("").json().at("/want/0").asInt()).isOne();
    }

    @Test
    void itCanBeSwitchedOff() throws IOException {
        restartWith(Map.of("HOTWASH_SURVEY", "false"));
        assertThat(Lands.surveyOf(LAND, server).answerAll()).isZero();
        assertThat(data.resolve("maps/surveys")).doesNotExist();
    }

    @Test
    void earlierRecordingsGainTheMapByFingerprintOrElseByName() throws IOException {
        new Mission(game, "a")
                .start("Under another name", Lands.startKeys("reforger", LAND))
                .frames(1)
                .end();
        new Mission(game, "b")
                .start("In the other game", Lands.startKeys("arma3", LAND))
                .frames(1)
                .end();
        game.start("'worldName':'CONE','missionName':'By name','captureDelay':1")
                .frame(0, Game.unit(1, 5))
                .end();
        game.start("'worldName':'cone','missionName':'A namesake','captureDelay':1,"
                        + Lands.startKeys("reforger", Lands.Cone.AT_ORIGIN))
                .frame(0, Game.unit(1, 5))
                .end();
        server.awaitPackages(4);
        assertThat(titlesWithTheMap()).isEmpty();
        Lands.surveyOf(LAND, server).answerAll();
        assertThat(titlesWithTheMap()).containsExactlyInAnyOrder("Under another name", "By name");
    }

    private List<String> titlesWithTheMap() throws IOException {
        return admin.json("/api/recordings")
                .path("items")
                .valueStream()
                .filter(item -> item.at("/map/layers/0/id").asText().equals(ID))
                .map(item -> item.path("title").asText())
                .toList();
    }

    @Test
    void aBadRequestIsToldWhatIsWrong() throws IOException {
        assertThat(game.post("/api/session/survey", "{}".getBytes(UTF_8)).body())
                .contains("bounds and probes", "\"retry\":false");
        assertThat(ask(",'piece':{'number':21}").body()).contains("not one that was asked for");
        assertThat(ask(",'piece':{'number':1,'heights':[1,2]}").body())
                .contains("has 2 heights, where 4096 were asked for");
        assertThat(ask(",'piece':{'number':0,'places':[" + "0,".repeat(Surveyor.PIECE_BYTES / 2) + "0]}")
                        .body())
                .contains("limit of 2 MiB");
    }

    @Test
    void rowsThatMakeNoSenseAreLeftOut() throws IOException {
        ask(
                ",'piece':{'number':0,'grid':[0,10000,1],'rivers':[[10,1,2],[10,nan,0,5,5],'x'],'places':[['',0,0,0],['Far','town',1e30,0],['Mill','unheard of',10,20]]}");
        Lands.surveyOf(LAND, server).answerAll();
        Terrain terrain = stored();
        assertThat(terrain.about().places()).containsExactly(new PlaceName("Mill", "local", 1, 2));
        assertThat(terrain.about().seaLevel()).isNull();
        assertThat(terrain.about().grid().reference(4550, -250)).isEqualTo("045 012");
        assertThat(terrain.features().rivers()).isEmpty();
    }

    @Test
    void theLongestIdleOfTooManyUnfinishedSurveysIsDropped() throws IOException {
        for (int west = 0; west <= Surveyor.MOST_UNFINISHED; west++) {
            game.post(
                    "/api/session/survey",
                    Game.json("{" + Lands.startKeys("reforger", new Lands.Cone(west, 0)) + "}")
                            .getBytes(UTF_8));
        }
        assertThat(DurableFiles.list(data.resolve("maps/surveys"), "*")).hasSize(Surveyor.MOST_UNFINISHED);
    }

    @ParameterizedTest
    @CsvSource({"4096,5,821", "12800,10,1281", "12801,15,855", "30720,25,1230", "1000000,785,1275"})
    void theLatticeCoversAnyTerrainWithinTheLimit(int size, int step, int points) {
        assertThat(new SurveyPlan(Bounds.square(size)).heights())
                .isEqualTo(new Raster.Lattice(0, 0, step, points, points));
    }
}
