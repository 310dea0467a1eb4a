package org.hotwash.debrief;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Life;
import org.hotwash.mission.verdict.Cause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FiguresTest {
    private final Scene scene;

    FiguresTest(@TempDir Path folder) {
        scene = new Scene(folder);
    }

    @Test
    void aPersonHasOneRowAcrossLivesNamesAndALateUid() throws IOException {
        scene.player(1, "Able", "WEST Alpha", 0, 0)
                .squad("EAST Red", 10, 3, 0, 100)
                .until(2);
        scene.is(1, "Able", "uid-7", true, "WEST Alpha")
                .until(5)
                .kills(1, 10)
                .until(10)
                .kills(11, 1)
                .until(20);
        scene.is(2, "Cpl Able", "uid-7", true, "WEST Bravo").at(2, 5, -200);
        scene.is(3, "Cpl Able", "uid-8", true, "WEST Bravo")
                .at(3, 900, 0)
                .until(30)
                .kills(2, 11)
                .until(60);

        Analysis analysis = scene.analyse(false);

        assertThat(analysis.participants())
                .extracting(Participant::uid, Participant::names, Participant::squad)
                .containsExactly(
                        tuple("uid-7", List.of("Able", "Cpl Able"), "Bravo"),
                        tuple("uid-8", List.of("Cpl Able"), "Bravo"));
        Debrief.Player able = analysis.debrief().players().get(0);
        assertThat(able.entities()).containsExactly(1, 2);
        assertThat(able.figures())
                .extracting(
                        Figures::kills, Figures::deaths, Figures::shots, Figures::longestKill, Figures::secondsAlive)
                .containsExactly(2, 1, 2, 300, 50);
        assertThat(able.figures().moments())
                .extracting(Figures.Moments::kills, Figures.Moments::deaths, Figures.Moments::longestKill)
                .containsExactly(List.of(0, 2), List.of(1), 2);
        assertThat(new String(Json.bytes(analysis.debrief()), UTF_8)).doesNotContain("uid-");
    }

    @Test
    void theAiThatTakesOverScoresForNobodyButACorpseStaysItsPlayers() throws IOException {
        scene.player(1, "Able", "WEST Alpha", 0, 0)
                .player(2, "Baker", "WEST Alpha", 9, 0)
                .squad("EAST Red", 10, 3, 0, 100)
                .until(5);
        scene.is(1, "Able", "", false, "WEST Alpha").until(6).kills(1, 10).until(10);
        scene.kills(11, 2).is(2, "Baker", "", false, "CIV None").until(15).dies(11, 2);

        Debrief debrief = scene.debrief();

        assertThat(debrief.players())
                .extracting(
                        Debrief.Player::name,
                        row -> row.figures().kills(),
                        row -> row.figures().deaths())
                .containsExactly(tuple("Able", 0, 0), tuple("Baker", 1, 1));
        assertThat(debrief.sides().get(0).figures().kills()).isEqualTo(2);
    }

    @Test
    void onlyOneUnitKillingAnotherIsAKillOrATeamKill() throws IOException {
        scene.squad("WEST Alpha", 1, 7, 0, 0)
                .squad("EAST Red", 10, 2, 0, 100)
                .vehicle(20, "BTR", "apc", 50, 100, 11)
                .until(5);
        scene.dies(1, 10)
                .dies(2, 7)
                .dies(3, 20)
                .dies(4, 4)
                .dies(5, null)
                .dies(6, 99)
                .event(new Detail.Killed(98, 7, "", null))
                .dies(20, 7)
                .until(8);
        scene.turns(1, Life.ALIVE).until(9).dies(1, 10);

        Debrief debrief = scene.debrief();

        assertThat(debrief.sides())
                .extracting(Debrief.Force::figures)
                .extracting(
                        Figures::kills,
                        Figures::teamKills,
                        Figures::vehicleKills,
                        Figures::deaths,
                        Figures::vehiclesLost)
                .containsExactly(tuple(0, 1, 1, 7, 0), tuple(3, 0, 0, 0, 1));
        assertThat(debrief.sides().get(0).deathsBy())
                .containsExactly(
                        entry(Cause.ENEMY, 3), entry(Cause.FRIENDLY, 1), entry(Cause.SELF, 1), entry(Cause.UNKNOWN, 2));
    }

    @Test
    void distanceIsSplitByMeansAndLeavesOutTeleports() throws IOException {
        scene.player(1, "Able", "WEST Alpha", 0, 0)
                .until(1)
                .at(1, 3, 4)
                .until(2)
                .at(1, 5_000, 0)
                .until(3);
        scene.vehicle(2, "Truck", "truck", 5_000, 0, 1).until(4).vehicle(2, "Truck", "truck", 5_000, 30, 1);

        assertThat(scene.debrief().players().get(0).figures())
                .extracting(Figures::metresOnFoot, Figures::metresMounted)
                .containsExactly(5, 30);
    }

    @Test
    void timeToAidCountsOnlyThoseWhoGotUpAgain() throws IOException {
        scene.squad("WEST Alpha", 1, 3, 0, 0).until(10);
        scene.turns(1, Life.UNCONSCIOUS)
                .turns(2, Life.UNCONSCIOUS)
                .turns(3, Life.UNCONSCIOUS)
                .until(30);
        scene.turns(1, Life.ALIVE).until(50).dies(2, null).until(70);

        Debrief debrief = scene.debrief();

        assertThat(debrief.downs())
                .extracting(Down::startSeconds, Down::endSeconds, Down::outcome)
                .containsExactly(
                        tuple(10.0, 30.0, Down.Outcome.RECOVERED),
                        tuple(10.0, 50.0, Down.Outcome.DIED),
                        tuple(10.0, 70.0, Down.Outcome.UNRESOLVED));
        assertThat(debrief.squads().get(0).figures())
                .extracting(Figures::downs, Figures::secondsDown, Figures::secondsToAid)
                .containsExactly(3, 120, 20);
        assertThat(Json.MAPPER.writeValueAsString(debrief)).doesNotContain("treatment", "patient", "\"aid\"");
    }

    @Test
    void aMedicIsCreditedWithTreatingOthersAndEachDownNamesWhoCameFirst() throws IOException {
        scene.player(1, "Doc", "WEST Alpha", 0, 0).player(2, "Able", "WEST Bravo", 5, 0);
        scene.squad("WEST Bravo", 3, 2, 9, 0).until(10);
        scene.turns(2, Life.UNCONSCIOUS).turns(3, Life.UNCONSCIOUS).turns(4, Life.UNCONSCIOUS);
        scene.until(12)
                .event(bandage(2, 2))
                .until(25)
                .event(bandage(2, 1))
                .until(28)
                .event(bandage(2, 1));
        scene.until(30)
                .turns(2, Life.ALIVE)
                .turns(3, Life.ALIVE)
                .turns(4, Life.ALIVE)
                .event(bandage(3, 1));
        scene.until(40)
                .event(bandage(4, null))
                .event(bandage(99, 1))
                .dies(2, null)
                .until(50);
        scene.player(5, "Able", "WEST Bravo", 5, 0).until(60).event(bandage(5, 1));

        Debrief debrief = scene.analyse(true).debrief();

        assertThat(debrief.players())
                .extracting(Debrief.Player::figures)
                .extracting(Figures::treatments, Figures::patients, Figures::treatmentsReceived)
                .containsExactly(tuple(0, 0, 3), tuple(4, 2, 0));
        assertThat(debrief.squads())
                .extracting(
                        squad -> squad.figures().treatments(),
                        squad -> squad.figures().treatmentsReceived())
                .containsExactly(tuple(4, 0), tuple(0, 5));
        assertThat(debrief.sides().get(0).figures().moments().patients()).containsExactly(1, 3);
        assertThat(debrief.downs())
                .extracting(down -> down.aid() == null
                        ? "nobody"
                        : down.aid().medic().name() + " " + down.aid().afterSeconds())
                .containsExactly("Doc 15.0", "Doc 20.0", "nobody");
    }

    private static Detail bandage(int patient, Integer medic) {
        return new Detail.Treated(patient, medic, "bandage", "");
    }

    @Test
    void whatTheDataCannotShowIsAbsent() throws IOException {
        scene.player(1, "Able", "WEST Alpha", 0, 0)
                .squad("EAST Red", 10, 1, 0, 100)
                .until(5);
        scene.turns(10, Life.DEAD).until(9).turns(1, Life.DEAD);

        Debrief debrief = scene.debrief();

        assertThat(Json.MAPPER.<JsonNode>valueToTree(debrief).at("/players/0").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder(
                        "name",
                        "key",
                        "side",
                        "force",
                        "squad",
                        "role",
                        "entities",
                        "lives",
                        "deaths",
                        "metresOnFoot",
                        "metresMounted",
                        "secondsAlive",
                        "moments");
        assertThat(debrief.agenda())
                .extracting(item -> item.summary().toString())
                .containsExactly("BLUFOR Alpha fought OPFOR Red. In 4 s, BLUFOR lost 1; OPFOR lost 1.");
    }

    @Test
    void chartsHeatAndSpreadFollowTheField() throws IOException {
        scene.squad("WEST Alpha", 1, 2, -10, 0)
                .squad("EAST Red", 10, 2, 30, 110)
                .until(2)
                .kills(1, 10)
                .until(15)
                .at(2, -10, 80)
                .until(20);

        Analysis analysis = scene.analyse(false);

        Charts charts = analysis.debrief().charts();
        assertThat(charts.seconds()).hasSize(21).startsWith(0.0, 1.0).endsWith(20.0);
        assertThat(charts.sides().get(1).strength()).startsWith(2, 2, 1).endsWith(1);
        assertThat(charts.sides().get(1).losses()).startsWith(0, 0, 1).endsWith(1);
        assertThat(charts.sides().get(0).shots()).startsWith(0, 0, 1, 0);
        assertThat(analysis.heat().layers())
                .extracting(layer -> layer.measure() + " " + layer.side() + " "
                        + Arrays.deepToString(layer.cells().toArray()))
                .containsExactly(
                        "DEATHS EAST [[1, 4, 1]]",
                        "FIRE WEST [[-1, 0, 1]]",
                        "PRESENCE WEST [[-1, 0, 30], [-1, 3, 10]]",
                        "PRESENCE EAST [[1, 4, 20]]");
        assertThat(analysis.debrief().squads())
                .extracting(Debrief.Squad::spread, Debrief.Squad::widest)
                .containsExactly(tuple(21, new Debrief.Spread(20, 40, -10, 40)), tuple(null, null));
    }

    @Test
    void hiddenKillsLeaveNothingToCountThemFrom() throws IOException {
        scene.player(1, "Sharpshooter", "WEST Solo", 0, 0)
                .vehicle(2, "Tank", "tank", 0, 0, 1)
                .squad("WEST Alpha", 3, 2, 40, 0);
        scene.squad("EAST Red", 10, 7, 0, 100)
                .until(5)
                .kills(1, 10, 11, 12, 13, 14, 3)
                .kills(4, 15)
                .until(9)
                .kills(16, 2);

        JsonNode shown = Json.MAPPER.valueToTree(scene.analyse(false).debrief());
        JsonNode hidden = Json.MAPPER.valueToTree(scene.analyse(true).debrief());

        assertThat(shown.toString()).contains("Tank made 5", "which had killed 5", "killed by Sharpshooter");
        assertThat(hidden.toString()).doesNotContain("killed 5").containsOnlyOnce("Sharpshooter");
        for (String row : List.of("/players/0", "/players/0/moments", "/squads/1", "/squads/1/moments")) {
            assertThat(shown.at(row).fieldNames()).toIterable().contains("kills", "teamKills", "longestKill");
            assertThat(hidden.at(row).fieldNames())
                    .toIterable()
                    .doesNotContain("kills", "teamKills", "vehicleKills", "longestKill");
        }
        assertThat(hidden.at("/kills/0/attacker")).hasToString("{\"vehicle\":false,\"side\":\"WEST\",\"force\":0}");
        assertThat(hidden.at("/weapons/0/entities")).isEmpty();
        assertThat(hidden.at("/squads/0/kills").asInt()).isOne();
        assertThat(hidden.get("sides")).isEqualTo(shown.get("sides"));
    }

    @Test
    void anEmptyRecordingHasAnEmptyDebrief() throws IOException {
        Debrief debrief = scene.debrief();

        assertThat(debrief.agenda()).isEmpty();
        assertThat(debrief.sides()).isEmpty();
        assertThat(debrief.summary().toString()).isEqualTo("No fighting between the sides was found.");
    }
}
