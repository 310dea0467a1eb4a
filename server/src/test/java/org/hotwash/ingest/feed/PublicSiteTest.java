package org.hotwash.ingest.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hotwash.app.Server;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Game;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.Mission;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A site that is evidently public takes no feed without a key, though it comes from this machine. */
class PublicSiteTest {
    private static final byte[] EMPTY = "{}".getBytes(UTF_8);

    @TempDir
    Path data;

    private static int start(TestServer server, String... headers) throws IOException {
        return server.game().post("/api/session/start", EMPTY, headers).status();
    }

    private static void assertRefusedForNow(TestServer server, String cause) throws IOException {
        for (String route : List.of("start", "batch", "survey")) {
            Game.Reply reply = server.game().post("/api/session/" + route, EMPTY);
            assertThat(reply.status()).isEqualTo(403);
            assertThat(reply.body()).contains(cause, "Set HOTWASH_INGEST_KEY", "\"retry\":true");
        }
    }

    @ParameterizedTest
    @CsvSource({"HOTWASH_PUBLIC_URL, https://aar.example.org", "HOTWASH_URL_PREFIX, /aar"})
    void aSettingShowsIt(String setting, String value) throws IOException {
        try (TestServer server = new TestServer(data, Map.of(setting, value))) {
            assertRefusedForNow(server, setting);
            server.restart(Map.of("HOTWASH_INGEST_KEY", "key"));
            assertThat(start(server, "Authorization: Bearer key")).isEqualTo(200);
        }
    }

    @Test
    void aProxyIsRememberedAndTheAdminIsToldHowToMendIt() throws IOException {
        try (TestServer server = new TestServer(data, Map.of("HOTWASH_ADMIN_TOKEN", "token-of-a-script"));
                LogLines log = new LogLines()) {
            new Api(server.url()).with("X-Forwarded-For", "203.0.113.7").get("/no/such/page");
            String logged = log.text();
            server.restart(Map.of());
            assertRefusedForNow(server, "proxy");

            Api admin = new Api(server.url()).withToken("token-of-a-script");
            String status = admin.json("/api/status").path("ingestWarning").asText();
            String doctor = Cli.run("doctor", "--data", data, "--listen-addr", "127.0.0.1:0")
                    .out();
            Path record = data.resolve("proxy-seen.txt");
            assertThat(List.of(logged, status, doctor))
                    .allSatisfy(told -> assertThat(told)
                            .contains("127.0.0.1", "X-Forwarded-For", "Set HOTWASH_INGEST_KEY", "delete " + record));

            Files.delete(record);
            assertThat(start(server)).isEqualTo(200);
            assertThat(admin.json("/api/status").path("ingestWarning").asText()).isEmpty();
        }
    }

    @Test
    void aProxyThatAddsNoHeaderShowsInWhatTheSitesOwnPagesSend() throws IOException {
        try (TestServer server = new TestServer(data)) {
            Api fromPublicPage = new Api(server.url()).with("Referer", "https://aar.example.org/r/1");
            fromPublicPage.with("Sec-Fetch-Site", "cross-site").get("/");
            assertThat(start(server)).as("after a link from another site").isEqualTo(200);
            fromPublicPage.with("Sec-Fetch-Site", "same-origin").get("/api/me");
            assertRefusedForNow(server, "proxy");
        }
    }

    @Test
    void aMissionThatIsRefusedForLackOfAKeyIsStillRunning() throws IOException {
        try (TestServer server = new TestServer(data, Map.of("HOTWASH_ADMIN_TOKEN", "token-of-a-script"))) {
            Game game = server.game();
            new Mission(game, "raid").start("Raid").frames(3);
            new Api(server.url()).with("X-Forwarded-For", "203.0.113.7").get("/");
            server.pass(TestServer.TIMEOUT.minusMinutes(1));
            assertThat(game.attempt("batch", "'messages':[{'seq':6,'kind':'frames','frameNum':3,'ms':3000}]")
                            .status())
                    .isEqualTo(403);
            JsonNode mission = new Api(server.url())
                    .withToken("token-of-a-script")
                    .json("/api/status")
                    .at("/missions/0");
            assertThat(mission.get("silentSeconds").asInt()).isZero();
            assertThat(mission.get("durationSeconds").asInt()).isEqualTo(2);
        }
    }

    @Test
    void aRelayRemembersAProxyToo() throws IOException {
        try (TestServer relay = new TestServer(Server.Mode.RELAY, data, Map.of("HOTWASH_RELAY_ADDR", "127.0.0.1:0"))) {
            assertThat(start(relay)).isEqualTo(200);
            assertThat(start(relay, "Via: 1.1 proxy")).isEqualTo(403);
            relay.restart(Map.of());
            assertRefusedForNow(relay, "proxy");
        }
    }
}
