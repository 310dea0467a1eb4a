package org.hotwash.ingest.relay;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Game;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.Mission;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class RelayProtocolTest extends WithRelay {
    private RelayClient join(String keys) throws IOException {
        return keep(RelayClient.join(relay.relayPort(), keys));
    }

    private static List<String> titles(List<JsonNode> lines) {
        return lines.stream()
                .flatMap(line -> line.findValuesAsText("missionName").stream())
                .toList();
    }

    private static List<Integer> numbers(List<JsonNode> lines) {
        return lines.stream().map(line -> line.at("/message/seq").asInt()).toList();
    }

    @Test
    void aNewClientGetsEachRunningMissionFromItsStart() throws IOException {
        Mission running =
                new Mission(relay.game(), "secret-session").start("Running").frames(2);
        new Mission(game, "b").start("Ended").frames(1).end();
        new Mission(game, "c").start("Replaced", "'serverId':'main'").frames(1);
        new Mission(game, "d").start("Replacement", "'serverId':'main'");
        RelayClient early = join("");
        relay.pass(TestServer.GRACE);
        early.until("timeout");
        RelayClient client = join("");
        running.note("live");

        List<JsonNode> lines = client.until("live");
        assertThat(titles(lines)).containsExactly("Running", "Replacement");
        assertThat(numbers(lines)).containsExactly(1, 2, 3, 4, 1, 2, 5);
        assertThat(lines.toString()).doesNotContain("secret-session");
    }

    @Test
    void aClientResumesWhereItStoppedAcrossARestartOfTheRelay() throws IOException {
        Mission first = new Mission(game, "a").start("First").frames(1).note("seen");
        RelayClient away = join("");
        away.until("seen");
        away.close();
        first.frames(1).end();
        restartRelay(Map.of());
        new Mission(game, "b").start("Ended meanwhile").end();
        new Mission(game, "c").start("Last");

        List<JsonNode> lines = join(away.resumption()).until("Last");
        assertThat(numbers(lines)).containsExactly(5, 6, 1, 2, 3, 1);
        assertThat(titles(lines)).containsExactly("Ended meanwhile", "Last");
    }

    @Test
    void aCursorOfAnotherSpoolCountsAsNone() throws IOException {
        new Mission(game, "a").start("Running");
        assertThat(titles(join(",'cursor':'0123:4294967296:4294967400'").until("Able")))
                .containsExactly("Running");
    }

    @Test
    void aClientThatReadsNothingHoldsBackNeitherTheGameNorAnotherClient() throws IOException {
        RelayClient slow = join("");
        RelayClient quick = join("");
        Mission mission = new Mission(game, "a").start("Large");
        sendBulk(mission, 300);
        mission.end();
        assertThat(quick.until("missionEnd")).hasSize(603);
        assertThat(numbers(slow.until("missionEnd"))).isEqualTo(Mission.range(1, 604));
    }

    @Test
    void anIdleRelaySendsHeartbeatsAndPassesOnThoseOfTheGame() throws IOException {
        RelayClient client = join("");
        assertThat(client.next().get("type").asText()).isEqualTo("heartbeat");
        new Mission(game, "a").start("Idle");
        game.batch();
        assertThat(client.until("\"idle\"")).hasSize(3);
    }

    @Test
    void aSilentMissionStopsCountingAsRunning() throws IOException {
        new Mission(game, "a").start("Crashed");
        RelayClient early = join("");
        relay.pass(TestServer.TIMEOUT);
        early.until("timeout");
        new Mission(game, "b").start("Next");
        assertThat(titles(join("").until("Next"))).containsExactly("Next");
    }

    @Test
    void aMissionStillRunsAfterAnotherStartWithItsServerId() throws IOException {
        Mission first = new Mission(game, "a").start("First", "'serverId':'main'");
        new Mission(relay.game(), "b").start("Second", "'serverId':'main'");
        RelayClient client = join("");
        first.frames(1);
        new Mission(game, "c").start("Last");
        assertThat(titles(client.until("Last"))).containsExactly("First", "Second", "Last");
    }

    @Test
    void aClientThatJoinedDuringASilenceGetsTheWholeMissionWhenItResumes() throws IOException {
        Mission mission = new Mission(relay.game(), "a").start("Resumed").frames(2);
        RelayClient early = join("");
        relay.pass(TestServer.TIMEOUT);
        early.until("timeout");
        new Mission(game, "b").start("Other").end();
        RelayClient late = join("");
        RelayClient away = join("");
        away.close();
        mission.note("again");

        assertThat(numbers(early.until("again"))).containsExactly(1, 2, 3, 5);
        assertThat(numbers(late.until("again"))).containsExactly(1, 2, 3, 4, 0, 5);
        restartRelay(Map.of());
        assertThat(numbers(join(away.resumption()).until("again"))).containsExactly(1, 2, 3, 4, 0, 5);
    }

    @Test
    void aSilentMissionWhoseLinesWereDroppedResumesFromItsSummary() throws IOException {
        restartRelay(Map.of("HOTWASH_SPOOL_SIZE", "1MB"));
        Game silent = relay.game().start("'missionName':'Resumed'").frame(0, Game.unit(1, 0));
        RelayClient early = join("");
        relay.pass(TestServer.TIMEOUT);
        early.until("timeout");
        Mission other = new Mission(game, "b").start("Other");
        sendBulk(other, 40);
        other.end();
        RelayClient late = join("");
        silent.end();

        assertThat(titles(late.until("missionEnd"))).containsExactly("Resumed");
    }

    @Test
    void theKeyIsDemandedAndNeverLogged() throws IOException {
        restartRelay(Map.of("HOTWASH_RELAY_KEY", "open-sesame"));
        try (LogLines log = new LogLines()) {
            JsonNode answer = keep(new RelayClient(relay.relayPort(), "{'type':'join','key':'open-sesamy'}"))
                    .next();
            assertThat(answer.get("reason").asText()).contains("HOTWASH_RELAY_KEY");
            assertThat(keep(new RelayClient(relay.relayPort(), "GET / HTTP/1.1"))
                            .next()
                            .get("type")
                            .asText())
                    .isEqualTo("refused");
            join(",'key':'open-sesame'");
            assertThat(log.text()).contains("Refused a client").doesNotContain("open-ses");
        }
    }

    @Test
    void offLoopbackItWillNotStartWithoutAKey() {
        Cli result = Cli.run("relay", "--data", folder.resolve("other"), "--relay-addr", ":0");
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("HOTWASH_RELAY_KEY");
    }

    @Test
    void aPortInUseIsNamed() {
        assertThat(Cli.run("relay", "--data", folder.resolve("other"), "--relay-addr", "127.0.0.1:" + relay.relayPort())
                        .err())
                .contains("already in use", "HOTWASH_RELAY_ADDR");
    }

    @Test
    void theGameHearsOfItsMistakesFromTheRelay() throws IOException {
        assertThat(game.as("unknown").attempt("frames", "'frameNum':0").status())
                .isEqualTo(404);
        assertThat(game.attempt("batch", "'messages':[{'kind':'end'}]").status())
                .isEqualTo(400);
        new Api(relay.url()).get("/healthcheck").expect(200);
        assertThat(new Api(relay.url()).get("/").problem(404)).contains("This is a relay");
    }

    @Test
    void serveRelaysTooIfItIsGivenAnAddress() throws IOException {
        TestServer serve = keep(new TestServer(folder.resolve("serve"), Map.of("HOTWASH_RELAY_ADDR", "127.0.0.1:0")));
        RelayClient client = keep(RelayClient.join(serve.relayPort(), ""));
        serve.game().start().frame(0, Game.unit(1, 5)).end();
        assertThat(client.until("missionEnd"))
                .extracting(line -> line.at("/message/kind").asText())
                .containsExactly("start", "frames", "end");
        assertThat(serve.awaitPackage().easts(1)).containsExactly(5);
    }
}
