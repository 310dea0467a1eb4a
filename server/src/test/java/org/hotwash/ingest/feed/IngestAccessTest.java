package org.hotwash.ingest.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hotwash.testing.Game;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IngestAccessTest {
    private static final byte[] START = "{}".getBytes(UTF_8);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1, true",
        "::1, true",
        "10.1.2.3, true",
        "172.31.0.9, true",
        "192.168.1.5, true",
        "fd12::1, true",
        "172.32.0.9, false",
        "203.0.113.7, false",
        "2001:db8::1, false",
        "::ffff:203.0.113.7, false"
    })
    void withoutAKeyOnlyNearbyAddressesMayRecord(String address, boolean allowed) throws IOException {
        assertThat(outcome(address, Map.of())).contains(allowed ? "allowed" : "Set HOTWASH_INGEST_KEY");
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:8080, true",
        "GAME_PC, true",
        "nas.local.:8080, true",
        "host.docker.internal:8080, true",
        "192.168.1.5:8080, true",
        "[::1]:8080, true",
        "[fe80::1%eth0], true",
        "aar.example.org, false",
        "localhost.example.org:443, false",
        "10.0.0.1.example.org, false",
        "203.0.113.7:8080, false",
        "[2001:db8::1]:8080, false"
    })
    void withoutAKeyTheRequestMustNameAPrivateHost(String host, boolean allowed) throws IOException {
        assertThat(outcome("127.0.0.1", Map.of("Host", host))).contains(allowed ? "allowed" : "public host");
    }

    @Test
    void aHeaderForgedOnTheInternetLocksNobodyOut() throws IOException {
        assertThat(outcome("203.0.113.7", Map.of("X-Forwarded-For", "10.0.0.1")))
                .contains("public address");
        assertThat(outcome("192.168.1.5", Map.of())).isEqualTo("allowed");
    }

    private String outcome(String sender, Map<String, String> headers) throws IOException {
        IngestAccess access = new IngestAccess("", Map::of, new SiteExposure(List.of(), folder));
        try {
            access.notice(InetAddress.getByName(sender), headers::get);
            access.check(InetAddress.getByName(sender), headers::get, "");
            return "allowed";
        } catch (Refusal refusal) {
            return refusal.getMessage();
        }
    }

    @Test
    void withoutAKeyABrowserOrProxyIsToldTheRemedy(@TempDir Path data) throws IOException {
        try (TestServer server = new TestServer(data)) {
            for (String header :
                    List.of("Origin: http://localhost", "x-forwarded-for: 127.0.0.1", "Forwarded: for=unknown")) {
                Game.Reply reply = server.game().post("/api/session/start", START, header);
                assertThat(reply.status()).isEqualTo(403);
                assertThat(reply.body()).contains("HOTWASH_INGEST_KEY");
            }
            assertThat(server.journals()).isEmpty();
        }
    }

    @Test
    void aKeyGoesInAHeaderOrThePath(@TempDir Path data) throws IOException {
        try (TestServer server = new TestServer(data, Map.of("HOTWASH_INGEST_KEY", "k3y+="))) {
            Game game = server.game();
            assertThat(game.post("/api/session/start", START).status()).isEqualTo(401);
            assertThat(game.post("/k/wrong/api/session/start", START, "Authorization: Bearer k3y")
                            .status())
                    .isEqualTo(401);
            assertThat(game.post("/api/session/start", START, "Authorization: bearer k3y+=", "X-Forwarded-For: a")
                            .status())
                    .isEqualTo(200);
            assertThat(game.post("/k/k3y+=/session/start", START).status()).isEqualTo(200);
        }
    }
}
