package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Position;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every scene's sentences are also held to its tables, by {@link StoryTruth}. */
class StoryTest {
    private Scene scene;

    @BeforeEach
    void begin(@TempDir Path folder) {
        scene = new Scene(folder);
    }

    @Test
    void aSkirmishIsOnePhaseAndItsSentencesOwnUpToTeamKills() throws IOException {
        scene.squad("WEST Alpha", 1, 6, 1000, 1000)
                .squad("EAST Red", 11, 6, 1000, 1200)
                .until(100);
        scene.kills(1, 11)
                .until(110)
                .kills(12, 13, 14, 15)
                .until(120)
                .kills(2, 16)
                .until(400);

        Debrief debrief = scene.debrief();

        assertThat(debrief.result()).hasToString("OPFOR ended with 1 alive and 5 dead, BLUFOR with 6 and 0.");
        assertThat(debrief.phases())
                .singleElement()
                .satisfies(phase -> assertThat(phase.losses()).containsExactly(new Phase.Losses(1, 5, 3, 0)));
        assertThat(debrief.agenda())
                .filteredOn(item -> item.kind() == AgendaItem.Kind.ENGAGEMENT)
                .singleElement()
                .satisfies(fight -> {
                    assertThat(fight.title().toString()).startsWith("Skirmish");
                    assertThat(fight.summary().toString()).contains("OPFOR lost 5 (3 to their own side)");
                });
    }

    @Test
    void aRoundThatLandsNearbyWasNotMeantForSomeoneOverhead() throws IOException {
        scene.squad("WEST Alpha", 1, 2, 1000, 1080).raise(1, 700).raise(2, 700).squad("EAST Red", 11, 2, 1000, 1000);
        for (int second = 10; second < 40; second++) {
            scene.until(second).shoots(11, 1000, 1080);
        }

        assertThat(scene.debrief().engagements()).isEmpty();
    }

    @Test
    void aLongBattleIsCutWhereItChanges() throws IOException {
        scene.squad("WEST Alpha", 1, 20, 1000, 1000)
                .squad("EAST Red", 101, 20, 1000, 3200)
                .until(600);
        for (int second = 600; second < 1600; second += 5) {
            for (int id = 1; id <= 20; id++) {
                scene.at(id, 1000 + 5 * id, 1000 + 2 * (second - 600));
            }
            scene.until(second + 5);
        }
        for (int i = 0; i < 6; i++) {
            scene.until(1700 + 80 * i).kills(20, 101 + i).until(1740 + 80 * i).kills(120, 1 + i);
        }
        for (int i = 0; i < 14; i++) {
            scene.until(2600 + 25 * i).kills(20, 107 + i);
        }

        Debrief debrief = scene.until(2960).debrief();

        assertThat(debrief.phases())
                .extracting(Phase::kind)
                .startsWith(Phase.Kind.WAITING, Phase.Kind.APPROACH, Phase.Kind.FIGHTING);
        assertThat(debrief.phases().get(1).summary().toString())
                .contains("BLUFOR Alpha went", "km north on foot, 20 strong");
        assertThat(debrief.phases().get(1).map().arrows())
                .extracting(BattleMap.Arrow::units)
                .containsExactly(20);
        Phase last = debrief.phases().get(debrief.phases().size() - 1);
        assertThat(last.losses()).containsExactly(new Phase.Losses(1, 14, 0, 0));
        assertThat(last.map().positions()).anyMatch(held -> held.fell() && held.force() == 1);
    }

    @Test
    void aPhaseIsNotNamedAfterCapturesThatWereUndone() throws IOException {
        scene.squad("WEST Alpha", 1, 2, 0, 0).squad("EAST Red", 11, 2, 0, 900);
        scene.until(100).event(taken("Mill", "WEST")).until(200).event(taken("Farm", "WEST"));
        assertThat(scene.until(300)
                        .event(taken("Mill", "EAST"))
                        .until(400)
                        .debrief()
                        .phases())
                .singleElement()
                .satisfies(phase -> assertThat(phase.title()).hasToString("The struggle for Mill and Farm"));
    }

    private static Detail taken(String objective, String faction) {
        return new Detail.Objective("sector", objective, faction, "", false, Position.ofMetres(0, 400, 0));
    }

    @Test
    void placesAreNamedByTheMissionsOwnMarkersAndNotByPlayersOrByLabelsThatMoveOrRepeat() throws IOException {
        scene.event(marker("a", "Old mill", 1000, 5000, null))
                .event(marker("b", "Enemy here", 3000, 5000, 1))
                .event(marker("c", "Supply truck", 5000, 5000, null))
                .event(marker("d", "Minefield", 7000, 5000, null))
                .event(marker("e", "Minefield", 9000, 9000, null));
        scene.squad("WEST Alpha", 1, 5, 1000, 1000)
                .squad("EAST Red", 11, 5, 9000, 5000)
                .until(5);
        scene.event(new Detail.MarkerMoved("c", Position.ofMetres(5200, 5000, 0), null));
        for (int i = 0; i < 4; i++) {
            scene.until(20 + 10 * i)
                    .at(11 + i, 1000 + 2000 * i, 5000)
                    .at(1 + i, 1000 + 2000 * i, 4900)
                    .until(25 + 10 * i);
            scene.kills(1 + i, 11 + i);
        }

        assertThat(scene.debrief().engagements())
                .extracting(fight -> fight.place().name().toString())
                .hasSize(4)
                .startsWith("Old mill", "2 km east of Old mill")
                .noneMatch(name -> name.matches(".*(Enemy|truck|Mine).*"));
    }

    @Test
    void aLeadersNameComesBeforeTheMapsAndTheGamesGridOnlyAfterBoth() {
        Gazetteer names = Gazetteer.of(
                List.of(new PlaceName("Kavala", "city", 1000, 1000)),
                List.of(new PlaceName("the sawmill", "local", 1400, 1000)),
                GridSystem.USUAL);

        assertThat(Stream.of(new GroundPoint(1450, 1000), new GroundPoint(500, 1000), new GroundPoint(9200, 12_900))
                        .map(spot -> names.placeOf(spot).phrase().toString()))
                .containsExactly("at the sawmill", "at Kavala", "at grid 092 129");
    }

    private static Detail marker(String id, String text, double east, double north, Integer author) {
        return new Detail.Marker(
                id,
                "icon",
                "mil_dot",
                text,
                "",
                "",
                Position.ofMetres(east, north, 0),
                List.of(),
                0,
                null,
                null,
                null,
                "",
                author,
                null);
    }
}
