package org.hotwash.harness.arma3;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.named;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.hotwash.harness.arma3.FaultyProxy.Condition;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Sample;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What becomes of a recording while Hotwash is away. What touches the system runs in every build of the extension. */
class OutageTest extends WithGameServer {
    private static final BattleOptions BATTLE = new BattleOptions(5, 24, 3, 240, 1, Instant.EPOCH);

    @ParameterizedTest
    @EnumSource
    void aBattleArrivesWholeThroughEveryKindOfOutage(ExtensionBuild flavour) throws IOException {
        Arma3Battle stage = startServer(flavour).stage(BATTLE);
        int frame = 0;
        for (Condition condition : List.of(Condition.DOWN, Condition.HUNG, Condition.ONE_WAY)) {
            gateway.turn(condition);
            int tried = gateway.requests.size();
            stage.playUntil(frame += 30);
            Eventually.until("an attempt", () -> gateway.requests.size() > tried);
            stage.playUntil(frame += 30);
            assertThat(server.host.backlog()).isPositive();
            gateway.turn(Condition.UP);
            server.awaitDelivery();
        }
        stage.playToEnd();

        stage.compare(delivered(1).get(0)).assertWhole();
        assertThat(server.mod.spooled()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void theSpoolOutlivesAGameServerThatIsKilled(ExtensionBuild flavour) throws IOException {
        Arma3Battle stage;
        try (DeadPort nobody = new DeadPort();
                GameServer doomed = new GameServer(new ModFolder(folder, flavour).sendingTo(nobody.url()))) {
            stage = doomed.stage(BATTLE);
            stage.playUntil(100);
            doomed.host.awaitLog("nothing accepts connections there");
            stage.playToEnd();
            awaitOnDisk(doomed.mod, "\"missionEnd\"}\n");
            doomed.host.kill();
            Files.writeString(newest(doomed.mod), "{\"seq\":9999,\"kind\":\"fra", StandardOpenOption.APPEND);
        }
        startServer(flavour).mission().load();

        stage.compare(delivered(1).get(0)).assertWhole();
    }

    private static void awaitOnDisk(ModFolder mod, String text) {
        // As Latin-1, since the file may end within a character.
        Eventually.until(
                text + " in the spool",
                () -> Files.readString(newest(mod), ISO_8859_1).contains(text));
    }

    private static Path newest(ModFolder mod) {
        return mod.spooled().get(mod.spooled().size() - 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"LINUX", "WINDOWS"})
    void twoServersWithOneModFolderKeepTheirSpoolsApart(ExtensionBuild flavour) throws IOException {
        gateway.turn(Condition.DOWN);
        startServer(flavour);
        try (GameServer second = new GameServer(server.mod)) {
            for (GameServer each : List.of(server, second)) {
                game = each.mission();
                game.serverName = each == second ? "Second" : "First";
                game.load();
                soldier("Able", each == second ? 2 : 1);
                game.run(2);
                game.end("END1");
            }
            assertThat(server.mod.spool().resolveSibling("2")).isDirectory();
            gateway.turn(Condition.UP);
            second.awaitDelivery();
        }

        assertThat(delivered(2)).extracting(is -> is.easts(1)).containsExactlyInAnyOrder(List.of(1, 1), List.of(2, 2));
    }

    @Test
    void aFullSpoolLeavesAGapAndThenTheFieldIsRightAgain() throws IOException {
        load("HOTWASH_SPOOL_MB=1");
        GameObject walker = soldier("Walker", 0);
        GameObject leaver = soldier("Leaver", 5);
        game.board.place("old");
        game.run(1);
        server.awaitDelivery();
        gateway.turn(Condition.DOWN);
        for (int i = 0; i < 100; i++) {
            walker.roleDescription = i + "x".repeat(60_000);
            game.run(1);
        }
        server.host.awaitLog("The spool has reached HOTWASH_SPOOL_MB");
        walker.position = east(9);
        game.world.delete(leaver);
        soldier("Latecomer", 7);
        game.board.delete("old");
        game.board.create("Новый", MapMarkers.SCRIPTED, game.world.nothing);
        // A command is spooled even now, and so shows that all before it has been dropped.
        game.run(1);
        game.execute("['put', 'start', 'recording'] call ATH_fnc_relay");
        game.run(1);
        awaitOnDisk(server.mod, "\"kind\":\"control\"");
        assertThat(server.host.backlog()).isLessThan(1.01f * (1 << 20));
        gateway.turn(Condition.UP);
        for (int i = 0; i < 3; i++) {
            server.awaitDelivery();
            game.run(1);
        }
        Recorded recorded = finish();

        assertThat(recorded.manifest().remarks().gaps()).isNotEmpty();
        assertThat(recorded.snapshots().get(recorded.snapshots().size() - 1).samples())
                .extracting(Sample::position)
                .containsExactly(east(9), east(7));
        assertThat(named(recorded, "Latecomer").hasRows()).isTrue();
        assertThat(all(recorded, Detail.MarkerRemoved.class)).containsExactly(new Detail.MarkerRemoved("old"));
        assertThat(all(recorded, Detail.Marker.class))
                .extracting(Detail.Marker::id)
                .containsExactly("old", "новый");
    }

    @Test
    void aRequestThatIsNeverAnsweredIsGivenUpAndMeanwhileMessagesReachTheDisk() throws IOException {
        gateway.turn(Condition.HUNG);
        load();
        soldier("Able", 1);
        game.run(1);
        Eventually.until("an attempt", () -> !gateway.requests.isEmpty());
        game.run(1);
        awaitOnDisk(server.mod, "\"frameNum\":1");
        server.host.awaitLog("it did not answer in time");
        gateway.turn(Condition.UP);

        assertThat(finish().easts(1)).containsExactly(1, 1, 1);
    }

    @Test
    void aWrongKeyIsExplainedInHotwashsWordsAndLosesNothing() throws IOException {
        hotwash.restart(Map.of("HOTWASH_INGEST_KEY", "the-key-of-hotwash"));
        load("HOTWASH_INGEST_KEY=the-key-of-the-game");
        soldier("Able", 1);
        game.run(2);
        server.host.awaitLog("it answered 401 {\"error\":");
        assertThat((String) server.host.ask("reply")).contains("key", "\"retry\":true");

        gateway.turn(Condition.DOWN);
        hotwash.restart(Map.of("HOTWASH_INGEST_KEY", "the-key-of-the-game"));
        gateway.turn(Condition.UP);
        server.host.awaitLog("Delivering to");

        assertThat(finish().easts(1)).containsExactly(1, 1, 1);
        assertThat((String) server.host.ask("reply")).contains("\"ack\"");
        assertThat(server.host.log).noneMatch(line -> line.contains("the-key"));
    }

    @Test
    void onlyHotwashsOwnWordSettlesABatch() throws IOException {
        gateway.strangeReplies.addAll(List.of(
                "HTTP/1.1 200 OK\r\n\r\n<html>Welcome</html>",
                "HTTP/1.1 404 Not Found\r\n\r\nNo page /k/a-secret/",
                "SSH-2.0\r\n"));
        load();
        soldier("Able", 1);

        assertThat(finish().easts(1)).containsExactly(1);
        server.host.awaitLog("Delivering to");
        assertThat(String.join("\n", server.host.log))
                .contains("200 and is not Hotwash", "404 and is not Hotwash", "does not speak HTTP")
                .doesNotContain("a-secret");
    }

    @Test
    void aBatchThatIsRefusedForGoodIsNotSentAgain() throws IOException {
        load("HOTWASH_HEARTBEAT=60s");
        GameObject unit = soldier("Able", 1);
        game.run(1);
        server.awaitDelivery();
        gateway.strangeReplies.add("HTTP/1.1 413 Too Large\r\n\r\n{\"error\":\"past a limit\",\"retry\":false}");
        unit.position = east(2);
        game.run(1);
        server.host.awaitLog("past a limit");
        server.awaitDelivery();
        game.run(1);
        Recorded recorded = finish();

        assertThat(recorded.manifest().remarks().gaps()).hasSize(1);
        assertThat(recorded.easts(1)).startsWith(1).endsWith(2);
    }

    @Test
    void aGameThatStandsStillSendsHeartbeats() throws IOException {
        load("HOTWASH_HEARTBEAT=100ms");
        soldier("Able", 1);
        game.run(1);
        server.awaitDelivery();
        gateway.awaitRequests(2);

        assertThat(gateway.requests.get(gateway.requests.size() - 1).body())
                .asString()
                .matches("\\{\"sessionId\":\"[0-9a-f]{32}\",\"messages\":\\[]}");
    }
}
