package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import org.hotwash.testing.Eventually;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The extension's use of the system's HTTP client. */
class HttpsTest extends WithGameServer {
    private static final String KEY = "the-key-of-the-game";

    private static Authority authority;
    private static SSLContext good;
    private static SSLContext expired;
    private static SSLContext wrongName;
    private static SSLContext stranger;

    @BeforeAll
    static void issueCertificates(@TempDir Path files) throws IOException {
        authority = new Authority(files.resolve("ours"));
        good = authority.issue("localhost");
        expired = authority.issueExpired("localhost");
        wrongName = authority.issue("other.invalid");
        stranger = new Authority(files.resolve("theirs")).issue("localhost");
    }

    private ModFolder mod(ExtensionBuild flavour, String url) throws IOException {
        ModFolder mod = new ModFolder(folder, flavour);
        if (flavour == ExtensionBuild.WINDOWS) {
            Wine.trust(authority.certificate());
            return mod.sendingTo(url, "HOTWASH_INGEST_KEY=" + KEY);
        }
        Files.copy(authority.certificate(), mod.path.resolve("ca.pem"));
        return mod.sendingTo(url, "HOTWASH_INGEST_KEY=" + KEY, "HOTWASH_CA_FILE=ca.pem");
    }

    private void play(ModFolder mod, Map<String, String> environment) throws IOException {
        server = new GameServer(mod, environment);
        game = server.mission();
        game.load();
        soldier("Able", 1);
        game.run(2);
    }

    @ParameterizedTest
    @EnumSource
    void aBadCertificateIsNamedAndGetsNothingAndAGoodOneGetsEverything(ExtensionBuild flavour) throws IOException {
        hotwash.restart(Map.of("HOTWASH_INGEST_KEY", KEY));
        try (HttpsProxy proxy = new HttpsProxy(expired, hotwash.port())) {
            play(mod(flavour, proxy.url()), Map.of());
            show(proxy, expired, "has expired");
            show(proxy, wrongName, "host name");
            show(proxy, stranger, "certificate chain");
            assertThat(proxy.bytesReceived).hasValue(0);

            proxy.certificate = good;
            server.awaitDelivery();
            int connections = proxy.connections.get();

            assertThat(finish().easts(1)).containsExactly(1, 1, 1);
            assertThat(proxy.connections).as("the connection is kept").hasValue(connections);
            assertThat(String.join("\n", server.host.log))
                    .contains("over HTTPS")
                    .doesNotContain(KEY);
        }
    }

    private void show(HttpsProxy proxy, SSLContext bad, String cause) {
        proxy.certificate = bad;
        Eventually.until("a handshake", () -> proxy.ended.contains(bad) || proxy.bytesReceived.get() > 0);
        if (server.mod.flavour == ExtensionBuild.WINDOWS) {
            // Unlike Windows, Wine does not say which check has failed.
            server.host.awaitLog("that its certificate is trusted, not expired, and for this host name");
        } else {
            awaitRefusal(cause);
        }
    }

    private void awaitRefusal(String cause) {
        server.host.awaitLog(cause);
        assertThat(server.host.log)
                .filteredOn(line -> line.contains(cause))
                .allMatch(line -> line.contains("its certificate is refused"));
    }

    @Test
    void aPrivateAuthorityIsTrustedOnlyOnceItsFileIsThere() throws IOException {
        try (HttpsProxy proxy = new HttpsProxy(good, hotwash.port())) {
            play(new ModFolder(folder, ExtensionBuild.LINUX).sendingTo(proxy.url()), Map.of());
            awaitRefusal("certificate chain");
            server.close();

            play(server.mod.sendingTo(proxy.url(), "HOTWASH_CA_FILE=ca.pem"), Map.of());
            server.host.awaitLog("HOTWASH_CA_FILE must name a readable file");
            assertThat(proxy.bytesReceived).hasValue(0);
            Files.copy(authority.certificate(), server.mod.path.resolve("ca.pem"));
            server.awaitDelivery();
        }
    }

    @Test
    void onWindowsTheFileOfAnAuthorityIsRefusedWithTheRemedy() throws IOException {
        server = new GameServer(
                new ModFolder(folder, ExtensionBuild.WINDOWS).sendingTo(gateway.url(), "HOTWASH_CA_FILE=ca.pem"));

        assertThat(server.host.ask("open")).isEqualTo(List.of());
        assertThat(server.host.log).singleElement().asString().contains("certutil -addstore Root");
    }

    @ParameterizedTest
    @EnumSource(names = {"LINUX", "WINDOWS"})
    void aPortWithoutHttpsIsNamed(ExtensionBuild flavour) throws IOException {
        play(mod(flavour, "https://localhost:" + hotwash.port()), Map.of());

        server.host.awaitLog("Check that this port speaks HTTPS");
    }

    @ParameterizedTest
    @EnumSource(names = {"LINUX", "WINDOWS"})
    void theKeyGoesNeitherToARedirectNorToTheEnvironmentsProxy(ExtensionBuild flavour) throws IOException {
        try (FaultyProxy elsewhere = new FaultyProxy(hotwash::port)) {
            gateway.strangeReplies.add("HTTP/1.1 307 Moved\r\nLocation: " + elsewhere.url()
                    + "/api/session/batch\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
            play(mod(flavour, gateway.url()), Map.of("http_proxy", elsewhere.url(), "no_proxy", "", "NO_PROXY", ""));
            server.host.awaitLog("a redirect, which the mod never follows");
            server.awaitDelivery();

            assertThat(elsewhere.requests).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void theGameExitsInTheMiddleOfAStalledHandshake(ExtensionBuild flavour) throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            play(mod(flavour, "https://localhost:" + silent.getLocalPort()), Map.of());
            try (Socket stalled = silent.accept()) {
                assertThat(stalled.getInputStream().read())
                        .as("a TLS handshake")
                        .isEqualTo(22);
                Eventually.until("the spool", () -> !server.mod.spooled().isEmpty());

                server.close();
            }
        }
    }

    @Test
    void theGameExitsCleanlyWhileLibcurlStartsOrChecksACertificate() throws IOException, InterruptedException {
        try (HttpsProxy proxy = new HttpsProxy(stranger, hotwash.port())) {
            ModFolder mod = new ModFolder(folder, ExtensionBuild.LINUX).sendingTo(proxy.url());
            // Any moment must do, so the pause only spreads the exits.
            for (int pause = 0; pause < 80; pause += 2) {
                try (ExtensionHost host = new ExtensionHost(mod)) {
                    host.ask("open");
                    host.ask("start[\"worldName\",\"Altis\"]");
                    Thread.sleep(pause);
                }
            }
        }
    }

    @Test
    void withoutLibcurlTheLogSaysWhatToInstallAndNothingIsLost() throws IOException {
        // The loader stops at a file of the right name that is no library.
        Path hiding = Files.createDirectory(folder.resolve("libraries"));
        Files.createFile(hiding.resolve("libcurl.so.4"));
        Path other = Files.createFile(hiding.resolve("libcurl-gnutls.so.4"));
        try (HttpsProxy proxy = new HttpsProxy(good, hotwash.port())) {
            play(mod(ExtensionBuild.LINUX, proxy.url()), Map.of("LD_LIBRARY_PATH", hiding.toString()));
            server.host.awaitLog("Install the packages curl and ca-certificates");
            Files.delete(other);

            assertThat(finish().easts(1)).containsExactly(1, 1, 1);
        }
    }
}
