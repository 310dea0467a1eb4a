package org.hotwash.feed;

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
        String outcome = "allowed";
        try {
            new IngestAccess("", Map::of).check(InetAddress.getByName(address), header -> null, "");
        } catch (Refusal refusal) {
            outcome = refusal.getMessage();
        }
        assertThat(outcome).contains(allowed ? "allowed" : "Set HOTWASH_INGEST_KEY");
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
