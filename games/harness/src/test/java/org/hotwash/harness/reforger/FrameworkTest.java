package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.attacks;
import static org.hotwash.harness.battle.RecordingQueries.verdicts;

import java.io.IOException;
import java.util.List;
import org.hotwash.harness.battle.TruthComparison;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.harness.reforger.GameMode.Framework;
import org.hotwash.mission.Detail;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The addon under the game modes and mods that organised units run. */
class FrameworkTest extends WithReforgerGame {
    private static final BattleOptions BATTLE = new BattleOptions(3, 24, 3, 300, 1, EVENING);
    private static final GroundTruth TRUTH = GroundTruth.of(BATTLE);

    private void startUnder(Framework framework, String state) throws IOException {
        start();
        game.mode.framework = framework;
        game.mode.state = state;
    }

    @ParameterizedTest
    @CsvSource({"CONFLICT, false", "LOBBY, false", "CRF, true"})
    void theBattleMatchesTheGroundTruth(Framework framework, boolean aceMedical) throws IOException {
        ReforgerBattle stage = stage(BATTLE);
        game.mode.framework = framework;
        stage.aceMedical = aceMedical;
        // From the spool, which takes fewer requests.
        game.network.condition = RestClient.Condition.DOWN;
        stage.playToEnd();
        game.network.condition = RestClient.Condition.UP;
        Recorded recorded = delivered(1).get(0);

        TruthComparison comparison = new TruthComparison(recorded, TRUTH, stage);
        comparison.assertFrames(0, BATTLE.frames());
        comparison.assertEvents(BATTLE.frames());
        assertThat(recorded.manifest().remarks().endReason()).isEqualTo("missionEnd");
        assertThat(all(recorded, Detail.Objective.class)).isNotEmpty();
        List<Integer> wounded =
                all(recorded, Detail.Hit.class).stream().map(Detail.Hit::victim).toList();
        assertThat(all(recorded, Detail.Killed.class))
                .as("a slow death")
                .anyMatch(kill -> kill.weapon().isEmpty() && wounded.contains(kill.victim()));
        List<String> hits = attacks(recorded, Detail.Hit.class);
        assertThat(verdicts(recorded))
                .filteredOn(verdict ->
                        hits.stream().anyMatch(hit -> hit.startsWith(verdict.replaceFirst(" by .*", " by "))))
                .isNotEmpty()
                .allMatch(hits::contains);
    }

    @ParameterizedTest
    @EnumSource(names = {"LOBBY", "CRF"})
    void playersLeaveThoughTheGameModeDoesNotCallSuper(Framework framework) throws IOException {
        startUnder(framework, "GAME");
        Soldier able = player("Able", 0);
        game.run(2);
        game.lobby.leave(able.playerId);
        game.run(1);

        assertThat(isRecording()).isFalse();
        Recorded recorded = delivered(1).get(0);
        assertThat(recorded.details()).contains(new Detail.Disconnected("Able", "uid-Able"));
        assertThat(recorded.manifest().remarks().endReason()).isEqualTo("everyoneLeft");
    }

    @ParameterizedTest
    @EnumSource(names = {"LOBBY", "CRF"})
    void aSpectatorIsNoSoldierAndInheritsNoKill(Framework framework) throws IOException {
        startUnder(framework, "GAME");
        Soldier able = soldier("Able", 0);
        Soldier baker = player("Baker", 30);
        game.run(1);
        wound(baker, "M16A2", able);
        game.lobby.spectate(baker.playerId);
        game.run(20);
        game.combat.kill(able);
        Recorded recorded = finish();

        assertThat(recorded.entities()).hasSize(2);
        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Able by Baker");
        assertThat(verdicts(recorded)).containsExactly("Able by Baker with M16A2 at 30 m");
    }

    @Test
    void anAdminNamesTheSpectatorsOfAnotherFramework() throws IOException {
        record("'ignorePrefabs': 'Camera, Ghost'");
        Soldier ghost = new Soldier(game, "Ghost", "US", HERE);
        ghost.prefab = "Prefabs/Our_Ghost.et";
        game.spawn(ghost);
        game.spawn(new Soldier(game, "Far above", "US", new Vec(0, 100_000, 0)));

        assertThat(finish().entities()).isEmpty();
    }

    @Test
    void aLobbysRecordingRunsFromTheGameToTheDebriefing() throws IOException {
        startUnder(Framework.LOBBY, "PREGAME");
        player("Able", 0);
        for (String state : List.of("SLOTSELECTION", "BRIEFING")) {
            game.run(2);
            game.mode.state = state;
        }
        game.run(2);
        assertThat(game.rcon("hotwash status")).startsWith("Waiting for the mission to begin");
        game.mode.state = "GAME";
        game.run(3);
        game.endMission("");
        Recorded recorded = delivered(1).get(0);

        assertThat(recorded.snapshots()).hasSize(4);
        assertThat(all(recorded, Detail.Phase.class))
                .extracting(Detail.Phase::name)
                .containsExactly("game", "debriefing");
        assertThat(all(recorded, Detail.Outcome.class)).isEmpty();
        assertThat(isRecording()).isFalse();
    }

    @Test
    void anAdminMayRecordTheLobbyAndTheBriefingToo() throws IOException {
        startUnder(Framework.LOBBY, "SLOTSELECTION");
        game.rcon("hotwash start");
        for (String state : List.of("BRIEFING", "GAME")) {
            game.run(2);
            game.mode.state = state;
        }

        assertThat(all(finish(), Detail.Phase.class))
                .extracting(Detail.Phase::name)
                .containsExactly("lobby", "briefing", "game", "debriefing");
    }

    @Test
    void theFirstShotStartsItWhereTheGameModeNeverSaysSo() throws IOException {
        startUnder(Framework.CRF, "PREGAME");
        Soldier able = player("Able", 0);
        game.run(2);
        assertThat(isRecording()).isFalse();
        wound(able, "M16A2", soldier("Baker", 30));
        game.run(1);

        assertThat(isRecording()).isTrue();
    }

    @Test
    void theWinnerIsKeptThoughTheGameRestartsAtOnce() throws IOException {
        record();
        game.mode.end(game.factions.indexOf("USSR"), "ENDREASON_SCORELIMIT");
        game.unloadWorld();
        start();
        Recorded recorded = delivered(1).get(0);

        assertThat(recorded.details()).contains(new Detail.Outcome("USSR", "", "scoreLimit"));
        assertThat(recorded.manifest().remarks().endReason()).isEqualTo("missionEnd");
    }
}
