package org.hotwash.harness.reforger;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.hotwash.harness.battle.TruthComparison;
import org.hotwash.harness.reforger.RestClient.Condition;
import org.hotwash.mission.MissionInfo;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped scripts record the simulator's battle to a real Hotwash, in fair condition and foul. */
class BattleRecordingTest extends WithReforgerGame {
    private static final BattleOptions LONG = new BattleOptions(7, 72, 10, 900, 1, EVENING);
    private static final BattleOptions SHORT = new BattleOptions(3, 24, 3, 150, 1, EVENING);
    private static final GroundTruth LONG_TRUTH = GroundTruth.of(LONG);
    private static final GroundTruth SHORT_TRUTH = GroundTruth.of(SHORT);

    @Test
    void theRecordingMatchesTheGroundTruth() throws IOException {
        ReforgerBattle stage = stage(LONG);
        stage.playUntil(Integer.MAX_VALUE);
        Recorded recorded = delivered(1).get(0);

        new TruthComparison(recorded, LONG_TRUTH, stage).assertWhole();
        MissionInfo is = LONG_TRUTH.info();
        assertThat(recorded.manifest().mission())
                .isEqualTo(new MissionInfo(
                        is.title(), is.author(), "arland", "", "reforger", "", "Stand-in", 1, EVENING, is.factions()));
        assertThat(game.worldQueries).isOne();
        assertThat(recorded.details().stream().map(detail -> detail.getClass().getSimpleName()))
                .as("a battle with something of everything")
                .contains("Killed", "Hit", "Shot", "Explosion", "Disconnected", "Chat", "Objective", "MarkerRemoved");
        assertThat(recorded.entities())
                .extracting(entity -> entity.declared().name())
                .contains("Big \"Mac\"", "Медведь");
        assertThat(recorded.entities()).anyMatch(entity -> entity.lastFrame() < LONG.frames() - 1);
    }

    @Test
    void nothingIsLostWhileHotwashIsDownForTenMinutes() throws IOException {
        ReforgerBattle stage = stage(LONG);
        stage.playUntil(120);
        game.network.condition = Condition.DOWN;
        int before = game.network.requests.size();
        stage.playUntil(720);
        assertThat(game.network.requests.size() - before).as("tries").isBetween(20, 30);
        assertThat(profile.spoolFiles()).hasSizeGreaterThan(3);
        game.network.condition = Condition.UP;
        stage.playUntil(Integer.MAX_VALUE);

        new TruthComparison(delivered(1).get(0), LONG_TRUTH, stage).assertWhole();
        assertThat(profile.spoolFiles()).isEmpty();
        assertThat(game.network.requests).allMatch(request -> request.body().length() < 102_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"REPLY_LOST", "SILENT", "IMPOSTOR"})
    void everythingCountsOnceWhenRepliesGoAstray(Condition trouble) throws IOException {
        ReforgerBattle stage = stage(SHORT);
        for (int frame = 0; frame < SHORT.frames(); frame += 30) {
            game.network.condition = trouble;
            stage.playUntil(frame + 2);
            game.network.condition = Condition.UP;
            stage.playUntil(frame + 30);
        }

        new TruthComparison(delivered(1).get(0), SHORT_TRUTH, stage).assertWhole();
        assertThat(game.log).anyMatch(line -> line.contains("Waiting for Hotwash"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theSpoolIsSentAfterTheGameRestarts(boolean crash) throws IOException {
        ReforgerBattle first = stage(LONG);
        first.playUntil(200);
        game.network.condition = Condition.DOWN;
        first.playUntil(400);
        if (crash) {
            List<File> spool = profile.spoolFiles();
            Files.writeString(spool.get(spool.size() - 1).toPath(), "{\"kind\":\"events\",\"events\":[{}", APPEND);
        } else {
            game.unloadWorld();
        }

        BattleOptions later = new BattleOptions(3, 24, 3, 150, 1, EVENING.plusSeconds(600));
        ReforgerBattle second = stage(later);
        second.playUntil(Integer.MAX_VALUE);
        if (crash) {
            delivered(1);
            server.pass(TestServer.GRACE);
        }
        List<Recorded> recordings = delivered(2);

        TruthComparison interrupted = new TruthComparison(recordings.get(0), LONG_TRUTH, first);
        // A crash costs the events since the last frame.
        interrupted.assertFrames(0, crash ? 399 : 400);
        interrupted.assertEvents(crash ? 399 : 400);
        assertThat(recordings.get(0).manifest().remarks().endReason())
                .isEqualTo(crash ? "superseded" : "worldUnloaded");
        new TruthComparison(recordings.get(1), SHORT_TRUTH, second).assertWhole();
    }

    @Test
    void aFullSpoolLeavesAGapAfterWhichAllIsRightAgain() throws IOException {
        BattleOptions large = new BattleOptions(7, 200, 16, 480, 1, EVENING);
        ReforgerBattle stage = stage(large, "'spoolMegabytes': 1");
        game.network.condition = Condition.DOWN;
        int kept = 0;
        for (; !game.rcon("hotwash status").contains("The spool is full"); kept++) {
            stage.playFrame();
        }
        stage.playUntil(kept + 40);
        assertThat(profile.spoolFiles().stream().mapToLong(File::length).sum()).isBetween(1_000_000L, 1_060_000L);
        game.network.condition = Condition.UP;
        stage.playUntil(Integer.MAX_VALUE);
        Recorded recorded = delivered(1).get(0);

        assertThat(recorded.manifest().remarks().gaps()).hasSize(1);
        TruthComparison comparison = new TruthComparison(recorded, GroundTruth.of(large), stage);
        comparison.assertFrames(0, kept - 1);
        // Past the longest pause between tries.
        assertThat(kept + 80).isLessThan(large.frames());
        comparison.assertFrames(kept + 80, large.frames());
    }
}
