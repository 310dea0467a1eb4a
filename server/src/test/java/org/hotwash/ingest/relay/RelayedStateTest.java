package org.hotwash.ingest.relay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Pose;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Mission;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Test;

class RelayedStateTest extends WithRelay {

    @Test
    void aLoggerGetsTheDiagnosticsThatCameBeforeItAndAfter() throws IOException {
        game.send("diagnostics", "'serverId':'Main','game':'reforger','counts':{'players':1,'shots':7}");
        restartRelay(Map.of());
        Api admin = adminOf(logger("logger", Map.of()));
        Eventually.until(
                "the first",
                () -> admin.json("/api/diagnostics")
                                .at("/servers/0/latest/findings/counts/shots")
                                .asInt()
                        == 7);

        game.send("diagnostics", "'serverId':'Main','game':'reforger','counts':{'players':0}");
        // Any line wakes the relay's sender, which would otherwise wait for its heartbeat.
        new Mission(game, "a").start("Next");
        Eventually.until(
                "the second",
                () -> admin.json("/api/diagnostics")
                                .at("/servers/0/played/findings/counts/shots")
                                .asInt()
                        == 7);
        assertThat(admin.json("/api/diagnostics").at("/servers/0/latest/server").asText())
                .isEqualTo("Main");
    }

    @Test
    void statesAndPosesOutlastTheLinesThatTheSpoolDrops() throws IOException {
        restartRelay(Map.of("HOTWASH_SPOOL_SIZE", "1MB"));
        Mission mission = new Mission(game, "a")
                .start("Long")
                .frame(",[2,0,0,0,0,1,[],5,-6,270,3]", "")
                .event("objective", "'id':'7','faction':'USSR','held':true")
                .event("objective", "'id':'7','faction':'US'")
                .event("projectile", "'id':'mine','owner':-1,'state':'resting','path':[[0,1,2,3]]")
                .event("projectile", "'id':'grenade','state':'exploded','path':[[0,1,2,3]]");
        sendBulk(mission, 40);
        TestServer logger = logger("logger", Map.of());
        awaitStarted(logger, "Long");
        mission.end();

        Recorded recorded = logger.awaitPackage();
        assertThat(recorded.details())
                .filteredOn(Detail.Standing.class::isInstance)
                .containsExactly(
                        new Detail.Objective("", "", "US", "", false, null, "7", "", null, false, true, false),
                        new Detail.Projectile(
                                "mine",
                                "",
                                null,
                                "",
                                "",
                                "resting",
                                List.of(new Detail.Projectile.Waypoint(0, 1, 2, 3))));
        assertThat(recorded.track(2).values())
                .isNotEmpty()
                .allMatch(sample -> new Pose.Aim(270, 3).equals(sample.pose().turret()));
    }
}
