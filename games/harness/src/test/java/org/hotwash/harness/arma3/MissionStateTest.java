package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.hotwash.harness.battle.RecordingQueries.all;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.hotwash.harness.sqf.SqfError;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Position;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Relations, sectors, tasks, tickets and the winner, and what a mission's scripts add. */
class MissionStateTest extends WithGameServer {
    @BeforeEach
    void brief() throws IOException {
        hasCba = true;
        load();
        game.network.join(soldier("Able", 0));
    }

    @Test
    void sidesAreAlliedOnlyWhileBothSaySo() throws IOException {
        game.friends.add(List.of(GameObject.Side.WEST, GameObject.Side.GUER));
        game.friends.add(List.of(GameObject.Side.GUER, GameObject.Side.WEST));
        game.run(4);
        game.friends.remove(List.of(GameObject.Side.GUER, GameObject.Side.WEST));

        assertThat(all(finish(), Detail.Relation.class))
                .containsExactly(
                        new Detail.Relation("WEST", "EAST", false), new Detail.Relation("WEST", "GUER", true),
                        new Detail.Relation("EAST", "GUER", false), new Detail.Relation("WEST", "GUER", false));
    }

    @Test
    void aSectorIsHeldAttackedTakenAndRemoved() throws IOException {
        GameObject sector = vehicle("Logic", "Sector");
        sector.position = east(70);
        sector.variables.putAll(Map.of("name", "Hill", "owner", GameObject.Side.EAST));
        game.machine.setGlobal("BIS_fnc_moduleSector_sectors", List.of(sector));
        game.run(4);
        sector.variables.putAll(Map.of("contested", true, "sidescore", List.of(0.7, 0.3, 0, 0, 0)));
        game.run(4);
        sector.variables.putAll(Map.of("contested", false, "owner", GameObject.Side.WEST));
        game.run(4);
        game.world.delete(sector);

        assertThat(all(finish(), Detail.Objective.class))
                .allMatch(is -> is.name().equals("Hill") && is.position().equals(east(70)))
                .extracting(
                        Detail.Objective::faction,
                        Detail.Objective::holder,
                        Detail.Objective::captures,
                        Detail.Objective::removed)
                .containsExactly(
                        tuple("EAST", "", false, false),
                        tuple("WEST", "EAST", false, false),
                        tuple("WEST", "", true, false),
                        tuple("", "", false, true));
    }

    @Test
    void tasksAndTicketsAreToldWhenTheyChange() throws IOException {
        game.execute("""
                tasks set ["radio", [[west], "Created", [["<t>Blow</t><br/>it %1", "up"], ["Radio"], [""]], [70, 2000, 0]]];
                tickets set ["WEST", 20]""");
        game.run(4);
        game.execute("tasks get 'radio' set [1, 'SUCCEEDED']; tickets set ['WEST', 0]");
        game.run(4);
        game.execute("tasks deleteAt 'radio'");
        Recorded recorded = finish();

        assertThat(all(recorded, Detail.Task.class))
                .startsWith(new Detail.Task(
                        "radio", "Radio", "Blow it up", "open", List.of("WEST"), new Position(7000, 200_000, 0)))
                .extracting(Detail.Task::state)
                .containsExactly("open", "succeeded", "removed");
        assertThat(all(recorded, Detail.Counter.class))
                .containsExactly(new Detail.Counter("tickets", "WEST", 20), new Detail.Counter("tickets", "WEST", 0));
    }

    @Test
    void aPartThatKeepsFailingIsGivenUpAndTheRestGoesOn() throws Exception {
        game.machine.setGlobal("BIS_fnc_moduleSector_sectors", List.of("not a sector"));
        for (int i = 0; i < 5; i++) {
            assertThatThrownBy(() -> game.run(3)).isInstanceOf(SqfError.class);
            game.advanceTo(game.ms() + 1);
        }
        game.run(4);

        assertThat(finish().easts(1)).hasSize(14);
        assertThat(findings().get("switchedOff")).hasToString("[\"sectors\"]");
    }

    @Test
    void aMissionAddsItsOwnNotesScoreAndWinner() throws IOException {
        game.execute("['points', east, 0] call hotwash_fnc_counter");
        game.run(1);
        game.execute("'The bridge is down' call hotwash_fnc_note; [east, 'Held'] call hotwash_fnc_outcome");
        Recorded recorded = finish();

        assertThat(recorded.details())
                .contains(new Detail.Counter("points", "EAST", 0), new Detail.Note("The bridge is down"));
        assertThat(all(recorded, Detail.Outcome.class)).containsExactly(new Detail.Outcome("EAST", "Held"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "['OCAP_exportData', [west, 'Won', 'PvP']] call CBA_fnc_serverEvent",
                "[west, 'Won', 'PvP'] call OCAP_recorder_fnc_exportData"
            })
    void aMissionMadeForOcapWorksUnchanged(String export) throws IOException {
        game.execute("['OCAP_counterInit', [[west, 0], [east, 5]]] call CBA_fnc_serverEvent");
        game.run(1);
        game.execute("""
                { ["OCAP_customEvent", _x] call CBA_fnc_serverEvent } forEach [
                    ["generalEvent", "100%1 done"], ["intel", "Found"], ["captured", ["sector", "Hill", str west, [70, 2000, 5]]]
                ];
                ["OCAP_counterEvent", [west, 1]] call CBA_fnc_serverEvent;
                ["OCAP_pause"] call CBA_fnc_serverEvent;""");
        game.run(2);
        game.execute("['OCAP_record'] call CBA_fnc_serverEvent");
        game.run(1);
        game.execute(export);
        game.run(3);
        Recorded recorded = delivered(1).get(0);

        assertThat(recorded.details())
                .contains(
                        new Detail.Note("100%1 done"),
                        new Detail.Note("intel: Found"),
                        new Detail.Objective("sector", "Hill", "WEST", "", false, east(70)),
                        new Detail.Counter("points", "EAST", 5),
                        new Detail.Counter("points", "WEST", 1),
                        new Detail.Outcome("WEST", "Won"));
        assertThat(recorded.manifest().mission().tag()).isEqualTo("PvP");
        assertThat(recorded.manifest().remarks().pauses()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ['OCAP_exportData', west] | WEST | ``
            ['OCAP_exportData', [nil, 'Over']] | `` | Over
            ['OCAP_customEvent', ['endMission', 'Done']] | `` | Done
            ['OCAP_customEvent', ['endMission', [str independent, 'Done']]] | GUER | Done
            """)
    void ocapsOtherFormsOfAnOutcomeWorkToo(String event, String winner, String message) throws IOException {
        game.run(1);
        game.execute(event + " call CBA_fnc_serverEvent");

        assertThat(all(finish(), Detail.Outcome.class)).containsExactly(new Detail.Outcome(winner, message));
    }
}
