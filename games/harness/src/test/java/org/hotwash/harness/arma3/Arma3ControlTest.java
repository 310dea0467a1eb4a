package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.attacks;
import static org.hotwash.harness.battle.RecordingQueries.named;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Snapshot;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When the mod records, and when it keeps still. */
class Arma3ControlTest extends WithGameServer {
    private static final String START = "[\"put\", \"start\", \"recording\", \"1\", \"\"] call ATH_fnc_relay;";
    private static final String STOP = "[\"put\", \"stop\", \"recording\", \"1\", \"\"] call ATH_fnc_relay;";

    private void walk(GameObject unit, int... metresEast) {
        for (int metres : metresEast) {
            unit.position = east(metres);
            game.run(1);
        }
    }

    @Test
    void athenasCallsPauseAndResumeOneRecording() throws IOException {
        load();
        GameObject walker = soldier("Walker", 0);
        GameObject victim = soldier("Victim", 50);
        walk(walker, 0, 1);
        game.execute(STOP);
        walk(walker, 2);
        game.combat.hit(victim, walker);
        soldier("Latecomer", 70);
        game.board.create("objective", MapMarkers.SCRIPTED, game.world.nothing);
        walk(walker, 3, 4);
        game.execute(START);
        walk(walker, 5, 6);
        Recorded recorded = finish();

        assertThat(recorded.easts(named(recorded, "Walker").id())).containsExactly(0, 1, 5, 6, 6);
        assertThat(recorded.easts(named(recorded, "Latecomer").id())).containsExactly(70, 70, 70);
        assertThat(recorded.manifest().remarks().pauses()).hasSize(1);
        assertThat(all(recorded, Detail.Marker.class))
                .extracting(Detail.Marker::id)
                .containsExactly("objective");
        assertThat(attacks(recorded, Detail.Hit.class)).isEmpty();
    }

    @Test
    void aStopFromTheMissionsInitHoldsFromTheFirstFrame() throws IOException {
        load();
        game.execute(STOP);
        GameObject walker = soldier("Walker", 0);
        walk(walker, 0, 1);
        game.execute(START);
        walk(walker, 2);

        assertThat(finish().easts(1)).containsExactly(2, 2);
    }

    @Test
    void athenasOtherCallsAreLoggedAndIgnored() throws IOException {
        load();
        GameObject walker = soldier("Walker", 0);
        for (String argument : List.of("['put', 'mission', 1]", "[]", "'stop'", "[1, 2, 3]")) {
            game.execute(argument + " call ATH_fnc_relay");
        }
        walk(walker, 0, 1);

        assertThat(finish().easts(1)).containsExactly(0, 1, 1);
        assertThat(game.log).filteredOn(line -> line.contains("ignored")).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource({"false, true", "true, false"})
    void itDoesNothingOnAClientOrInSinglePlayer(boolean isServer, boolean isMultiplayer) throws IOException {
        game = new Arma3Game(Pbo.built(), request -> fail("the extension was called with " + request));
        game.isServer = isServer;
        game.isMultiplayer = isMultiplayer;
        playUnrecorded();

        assertThat(game.log).isEmpty();
    }

    @Test
    void withoutTheExtensionItSaysSoAndLeavesTheMissionAlone() throws IOException {
        game = new Arma3Game(Pbo.built(), request -> "");
        playUnrecorded();

        assertThat(game.log)
                .satisfiesExactly(
                        line -> assertThat(line).contains("The extension does not answer"),
                        line -> assertThat(line).contains("not recorded"));
    }

    private void playUnrecorded() {
        game.load();
        GameObject walker = soldier("Walker", 0);
        game.execute(START + STOP);
        walk(walker, 0, 1);
        game.end("END1");

        assertThat(game.host.handlers.count("EachFrame")).isZero();
        assertThat(walker.variablesOn(game.host)).isEmpty();
    }

    @Test
    void eachMissionIsARecordingEvenIfItsEndIsNeverReported() throws IOException {
        startServer("HOTWASH_SERVER_ID=main", "HOTWASH_TAG=Training");
        for (String title : List.of("Abandoned", "Left in the briefing", "Restarted")) {
            game = server.mission();
            game.title = title;
            game.load();
            soldier("Walker", 0);
            game.run(title.contains("briefing") ? 0 : 2);
            if (!title.equals("Abandoned")) {
                game.raise("MPEnded");
            }
        }
        delivered(1);
        hotwash.pass(TestServer.GRACE);
        List<Recorded> recordings = delivered(2);

        assertThat(recordings)
                .extracting(is -> is.manifest().mission().title() + ": "
                        + is.manifest().remarks().endReason())
                .containsExactlyInAnyOrder("Abandoned: superseded", "Restarted: missionEnd");
        assertThat(recordings).allSatisfy(is -> {
            assertThat(is.manifest().mission().server()).isEqualTo("main");
            assertThat(is.manifest().mission().tag()).isEqualTo("Training");
        });
    }

    @Test
    void aRestartedServerKeepsItsIdAndACopyOfTheModGetsItsOwn() throws IOException {
        abandon("Before the crash", folder.resolve("first"));
        Path original = server.mod.spool().resolve("installation");
        abandon("On the copy", folder.resolve("second"));
        Files.write(server.mod.spool().resolve("installation"), Files.readAllBytes(original));
        abandon("After the crash", folder.resolve("first"));
        abandon("On the copy again", folder.resolve("second"));
        hotwash.pass(TestServer.GRACE);
        hotwash.awaitPackage();
        hotwash.pass(TestServer.TIMEOUT);

        assertThat(hotwash.awaitPackages(4))
                .filteredOn(is -> is.manifest().remarks().endReason().equals("superseded"))
                .extracting(is -> is.manifest().mission().title())
                .containsExactly("Before the crash");
    }

    private void abandon(String title, Path installation) throws IOException {
        if (server != null) {
            server.close();
        }
        server = new GameServer(installation, gateway.url(), "HOTWASH_SERVER_ID=main");
        game = server.mission();
        game.title = title;
        game.load();
        soldier("Walker", 0);
        game.run(2);
        server.awaitDelivery();
    }

    @Test
    void aServerThatStallsStaysInTime() throws IOException {
        load();
        soldier("Walker", 0);
        List.of(0, 400, 1010, 4500, 4990, 5000).forEach(game::advanceTo);

        assertThat(finish().snapshots()).extracting(Snapshot::ms).containsSubsequence(0L, 1010L, 4500L, 5000L, 6000L);
    }
}
