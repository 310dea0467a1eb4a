package org.hotwash.ingest.relay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.regex.Pattern;
import org.hotwash.settings.RelayAddress;
import org.hotwash.testing.Cli;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.Mission;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class RelayTlsTest extends WithRelay {
    private static final String KEY = "key-of-the-relay";
    private static final String OTHER_FINGERPRINT = "0a".repeat(32);

    /** Gives the address that an admin copies from the log. */
    private String restartWithTls() throws IOException {
        try (LogLines log = new LogLines()) {
            restartRelay(Map.of("HOTWASH_RELAY_TLS", "true", "HOTWASH_RELAY_KEY", KEY));
            return Pattern.compile("connect to (tls://\\S+),")
                    .matcher(log.text())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);
        }
    }

    private TestServer loggerOf(String address) throws IOException {
        return logger("logger", Map.of("HOTWASH_LOGGER_SERVER", address, "HOTWASH_RELAY_KEY", KEY));
    }

    @Test
    void aLoggerRecordsByTheLoggedAddressWhichOutlastsARestart() throws IOException {
        String address = restartWithTls();
        TestServer logger = loggerOf(address);
        Mission mission = new Mission(game, "a").start("Private").frames(2);
        awaitSeconds(logger, 1);

        assertThat(restartWithTls()).isEqualTo(address);
        mission.through(game).frames(1).end();

        assertThat(logger.awaitPackage().easts(1)).containsExactly(0, 1, 2);
        assertThat(Files.getPosixFilePermissions(certificate()))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Cli.run(
                                "doctor",
                                "--data",
                                relay.data(),
                                "--listen-addr",
                                "127.0.0.1:0",
                                "--relay-addr",
                                "127.0.0.1:" + relay.relayPort(),
                                "--relay-tls",
                                "true",
                                "--relay-key",
                                KEY,
                                "--server",
                                address)
                        .out())
                .containsSubsequence("lets this Hotwash join", "lets this Hotwash join");
    }

    private Path certificate() {
        return relay.data().resolve("relay/certificate.p12");
    }

    @Test
    void aLoggerWithAnotherFingerprintOrWithoutTlsIsToldWhyAndNeverJoins() throws IOException {
        restartWithTls();
        String host = "127.0.0.1:" + relay.relayPort();
        try (LogLines log = new LogLines()) {
            loggerOf("tls://" + host + "/" + OTHER_FINGERPRINT + "," + host);

            log.await("its certificate does not match the fingerprint");
            log.await("it refuses: this relay needs TLS");
            assertThat(log.text()).doesNotContain("has joined");
        }
    }

    @Test
    void aClientWithoutTlsGetsNoHelloToAnswerWithItsKey() throws IOException {
        restartWithTls();
        try (Socket plain = new Socket(InetAddress.getLoopbackAddress(), relay.relayPort())) {
            plain.getOutputStream().write('{');

            assertThat(new String(plain.getInputStream().readAllBytes(), ISO_8859_1))
                    .startsWith("{\"type\":\"refused\"")
                    .hasLineCount(1);
        }
    }

    @Test
    void aLoggerWithTlsNeverFallsBack() throws IOException {
        try (LogLines log = new LogLines()) {
            loggerOf("tls://127.0.0.1:" + relay.relayPort() + "/" + OTHER_FINGERPRINT);

            log.await("Check that the relay has HOTWASH_RELAY_TLS=true");
            assertThat(log.text()).doesNotContain("has joined");
        }
    }

    @Test
    void aClientThatHasStoppedReadingDoesNotHoldUpTheRelay() throws IOException {
        String address = restartWithTls();
        RelayAddress pinned = new RelayAddress(
                "127.0.0.1", relay.relayPort(), false, address.substring(address.lastIndexOf('/') + 1));
        try (Socket plain = new Socket(pinned.host(), pinned.port())) {
            RelayLines.write(
                    RelayTls.secure(plain, pinned).getOutputStream(),
                    RelayLines.of("join").put("key", KEY));
            sendBulk(new Mission(game, "a").start("Unread"), 200);

            assertThat(restartWithTls()).isEqualTo(address);
        }
    }

    @Test
    void aDamagedCertificateIsNamedAndNotReplaced() throws IOException {
        Files.writeString(certificate(), "damaged");

        assertThatThrownBy(this::restartWithTls).hasMessageContainingAll("certificate.p12", "Restore it");
        assertThat(certificate()).hasContent("damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tls://127.0.0.1:1", "tls://127.0.0.1:1/0a0a", "127.0.0.1:1/0a0a"})
    void anAddressNeedsBothTlsAndAWholeFingerprintOrNeither(String address) {
        assertThatThrownBy(() -> loggerOf(address)).hasMessageContaining("tls://HOST:PORT/FINGERPRINT");
    }
}
