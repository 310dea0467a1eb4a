package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;

/** The shipped scripts record the simulator's battle, through the real extension, to a real Hotwash. */
class Arma3BattleTest extends WithGameServer {

    private Recorded recordAndCompare(BattleOptions battle, String... settings) throws IOException {
        Arma3Battle stage = startServer(settings).stage(battle);
        stage.playToEnd();
        Recorded recorded = delivered(1).get(0);
        stage.compare(recorded).assertWhole();
        assertThat(stage.game.log).singleElement().asString().contains("sending to 127.0.0.1");
        return recorded;
    }

    @Test
    void theRecordingMatchesTheGroundTruth() throws IOException {
        // Long enough for milliseconds to outgrow six figures.
        Recorded recorded = recordAndCompare(new BattleOptions(7, 72, 10, 1100, 1, Instant.EPOCH));

        assertThat(recorded.manifest().mission())
                .extracting(
                        MissionInfo::title,
                        MissionInfo::author,
                        MissionInfo::world,
                        MissionInfo::game,
                        MissionInfo::tag,
                        MissionInfo::server)
                .containsExactly("Operation Morning Tide", "Hotwash", "altis", "arma3", "Coop", "Stand-in");
        assertThat(recorded.details())
                .as("a battle with something of everything")
                .extracting(detail -> detail.getClass().getSimpleName())
                .contains("Killed", "Hit", "Shot", "Connected", "Disconnected", "MarkerMoved", "MarkerRemoved");
        assertThat(recorded.snapshots().stream().flatMap(frame -> frame.samples().stream()))
                .anyMatch(sample -> sample.life() == Life.UNCONSCIOUS)
                .anyMatch(sample -> sample.crew().size() > 3);
    }

    @Test
    void soItDoesAtTenFramesASecond() throws IOException {
        Recorded recorded =
                recordAndCompare(new BattleOptions(3, 24, 3, 2400, 0.1, Instant.EPOCH), "HOTWASH_SAMPLE_INTERVAL=0.1s");

        assertThat(recorded.manifest().mission().frameSeconds()).isEqualTo(0.1);
        assertThat(recorded.details()).anyMatch(Detail.Killed.class::isInstance);
    }
}
