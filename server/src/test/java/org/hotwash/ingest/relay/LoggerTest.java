package org.hotwash.ingest.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.testing.Mission.range;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Snapshot;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.Lands;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.Mission;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Test;

class LoggerTest extends WithRelay {
    @Test
    void aMissionThatEndedBeforeAnyLoggerCameIsStillRecorded() throws IOException {
        game.start()
                .frame(0, Game.unit(1, 5))
                .frame(1, "[1,[nan,0,0],0,1,0,'',1,'']", Game.unit(2, 6))
                .events("[1,'generalEvent','Привет']")
                .end();
        restartRelay(Map.of());
        Recorded recorded = logger("logger", Map.of()).awaitPackage();
        assertThat(recorded.easts(2)).containsExactly(6);
        assertThat(recorded.details()).containsExactly(new Detail.Note("Привет"));
        assertThat(recorded.manifest().remarks().warnings()).hasSize(1);
    }

    @Test
    void aSurveyReachesTheLoggersThatAreThereAndThoseThatComeLater() throws IOException {
        TestServer early = logger("early", Map.of());
        Lands.surveyOf(Lands.Cone.AT_ORIGIN, relay).answerAll();
        new Mission(game, "a")
                .start("Mapped", Lands.startKeys("reforger", Lands.Cone.AT_ORIGIN))
                .frames(1)
                .end();
        String terrain = early.awaitPackage().manifest().mission().terrain();
        for (TestServer logger : List.of(early, logger("late", Map.of()))) {
            Eventually.until(
                    "the map",
                    () -> adminOf(logger)
                                    .get("/api/maps/" + terrain + "/tiles/0/0/0")
                                    .status()
                            == 200);
        }
    }

    @Test
    void twoLoggersEachApplyTheirOwnPolicy() throws IOException {
        Mission mission = new Mission(game, "a").start("Shared").frames(1);
        TestServer all = logger("all", Map.of());
        TestServer thin = logger("thin", Map.of("HOTWASH_CAPTURE_INTERVAL", "2"));
        awaitSeconds(all, 0);
        awaitSeconds(thin, 0);
        mission.frames(4).end();
        assertThat(all.awaitPackage().easts(1)).isEqualTo(range(0, 5));
        assertThat(thin.awaitPackage().easts(1)).containsExactly(0, 2, 4);
    }

    @Test
    void oneLoggerRecordsSeveralRelays() throws IOException {
        TestServer second = relayIn("second");
        TestServer logger =
                logger("logger", Map.of("HOTWASH_LOGGER_SERVER", "127.0.0.1, 127.0.0.1:" + second.relayPort()));
        new Mission(game, "a").start("One").frames(1).end();
        new Mission(second.game(), "b").start("Two").frames(1).end();
        assertThat(logger.awaitPackages(2))
                .extracting(recorded -> recorded.manifest().mission().title())
                .containsExactlyInAnyOrder("One", "Two");
    }

    @Test
    void aNewMissionOfTheSameServerEndsThePreviousOne() throws IOException {
        TestServer logger = logger("logger", Map.of());
        new Mission(game, "a").start("Before", "'serverId':'main'").frames(2);
        new Mission(game, "b").start("After", "'serverId':'main'").frames(1);
        awaitStarted(logger, "After");
        logger.pass(TestServer.GRACE);
        assertThat(logger.awaitPackage().manifest().remarks().endReason()).isEqualTo("superseded");
    }

    @Test
    void aMissionIsNotSupersededWhileTheRelayIsOutOfReach() throws IOException {
        TestServer logger = logger("logger", Map.of());
        Mission first = new Mission(relay.game(), "a")
                .start("First", "'serverId':'main'")
                .frames(2);
        new Mission(game, "b").start("Second", "'serverId':'main'").frames(2);
        awaitStarted(logger, "Second");
        int port = relay.relayPort();
        try (LogLines log = new LogLines()) {
            relay.close();
            log.await("Lost the relay");
        }
        logger.pass(TestServer.GRACE);
        relay.restart(Map.of("HOTWASH_RELAY_ADDR", "127.0.0.1:" + port));

        first.through(relay.game()).frames(1).end();
        Recorded recorded = logger.awaitPackage();
        assertThat(recorded.manifest().remarks().endReason()).isEqualTo("missionEnd");
        assertThat(recorded.easts(1)).containsExactly(0, 1, 2);
    }

    @Test
    void aFailureIsLoggedOnceAndMendsItself() throws IOException {
        restartRelay(Map.of("HOTWASH_RELAY_KEY", "right"));
        Mission mission = new Mission(game, "a").start("Kept").frames(2);

        try (LogLines log = new LogLines()) {
            ServerSocket stranger = keep(new ServerSocket(0, 5, InetAddress.getLoopbackAddress()));
            TestServer logger = logger(
                    "logger",
                    Map.of("HOTWASH_LOGGER_PORT", "" + stranger.getLocalPort(), "HOTWASH_RELAY_KEY", "wrong"));
            for (int attempt = 0; attempt < 5; attempt++) {
                try (Socket socket = stranger.accept()) {
                    socket.getOutputStream().write("220 mail\n".getBytes(UTF_8));
                }
            }
            assertThat(log.text())
                    .containsOnlyOnce("Cannot record from")
                    .contains("does not answer as a Hotwash relay");

            logger.restart(Map.of("HOTWASH_LOGGER_PORT", "" + relay.relayPort()));
            log.await("it refuses: the key is missing or wrong");
            restartRelay(Map.of("HOTWASH_RELAY_KEY", "wrong"));
            mission.through(game).end();
            assertThat(logger.awaitPackage().easts(1)).containsExactly(0, 1);
        }
    }

    @Test
    void pastItsCapTheSpoolDropsFramesButNotTheStateOfARunningMission() throws IOException {
        restartRelay(Map.of("HOTWASH_SPOOL_SIZE", "1MB"));
        Mission mission = new Mission(game, "a")
                .start("Overflow")
                .declare(2, "Stands still")
                .declare(3, "Leaves");
        mission.frame(",[2,700,0,0,0],[3,0,0,0,0]", "")
                .marker("moved", 1)
                .marker("gone", 2)
                .frames(1);
        TestServer returning = logger("returning", Map.of());
        awaitSeconds(returning, 1);
        returning.close();

        mission.frame(",[2,80,0,0,0]", ",'scale':10,'removed':[3],'changes':[{'id':2,'group':'Alpha'}]");
        mission.event("markerMoved", "'id':'moved','position':[900,0,0]").event("markerRemoved", "'id':'gone'");
        sendBulk(mission, 30);
        restartRelay(Map.of());
        sendBulk(mission.through(game), 30);
        try (Stream<Path> files = Files.list(relay.data().resolve("relay"))) {
            assertThat(files.mapToLong(file -> file.toFile().length()).sum()).isLessThan(1_000_000);
        }
        TestServer fresh = logger("fresh", Map.of());
        Eventually.until(
                "the new logger to join",
                () -> adminOf(fresh).json("/api/status").get("missions").size() == 1);
        returning.restart(Map.of());
        mission.end();

        for (TestServer logger : List.of(returning, fresh)) {
            Recorded recorded = logger.awaitPackage();
            assertThat(recorded.manifest().mission().title()).isEqualTo("Overflow");
            assertThat(recorded.manifest().remarks().gaps()).hasSize(1);
            Snapshot last = recorded.snapshots().get(recorded.snapshots().size() - 1);
            assertThat(last.samples())
                    .extracting(sample -> sample.position().east() / 100)
                    .containsExactly(62, 8);
            assertThat(recorded.entity(2).profileAt(last.frame()))
                    .extracting(Profile::name, Profile::group)
                    .containsExactly("Stands still", "Alpha");
            assertThat(recorded.details())
                    .contains(new Detail.MarkerRemoved("gone"))
                    .anyMatch(detail -> detail instanceof Detail.Marker marker
                            && marker.position().east() == 900);
        }
    }

    @Test
    void aBaselineMissionOutlivesTheCapToo() throws IOException {
        restartRelay(Map.of("HOTWASH_SPOOL_SIZE", "1MB"));
        game.start().send("entities", "'entities':[{'id':1,'type':'unit','name':'Able','group':'Alpha'}]");
        for (int frame = 0; frame < 40; frame++) {
            game.frame(frame, Game.unit(1, frame))
                    .events("[" + frame + ",'generalEvent','" + "x".repeat(50_000) + "']");
        }
        game.end();
        Recorded recorded = logger("logger", Map.of()).awaitPackage();
        assertThat(recorded.entity(1).declared().group()).isEqualTo("Alpha");
        assertThat(recorded.easts(1)).endsWith(38, 39).doesNotContain(0);
    }
}
