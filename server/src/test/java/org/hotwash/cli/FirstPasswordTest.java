package org.hotwash.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.io.json.Json;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class FirstPasswordTest {
    private static final String CHOSEN = "correct hörse battery";

    @TempDir
    Path folder;

    private static String linkOf(HotwashProcess hotwash) throws IOException {
        hotwash.awaitOutput("hotwash password");
        assertThat(hotwash.output()).doesNotContain("Admin password:");
        return hotwash.output().replaceFirst("(?s).*\\s(http\\S+/password#\\w+).*", "$1");
    }

    private static Api.Reply choose(Api site, String link, String password) throws IOException {
        Map<String, String> body = Map.of("token", link.substring(link.indexOf('#') + 1), "password", password);
        return site.with("Content-Type", "application/json").send("POST", "/password", Json.bytes(body));
    }

    private void storeLink(String token, long expiresAt) throws IOException {
        Files.write(
                folder.resolve("access.json"),
                Json.bytes(Map.of("tokens", Map.of(), "passwordLinks", Map.of(Secrets.quickHash(token), expiresAt))));
    }

    @Test
    void aLogGetsALinkThatWorksOnceAndNeverAPassword() throws IOException {
        String earlier;
        try (HotwashProcess first =
                HotwashProcess.run(folder, Map.of("HOTWASH_PUBLIC_URL", "https://example.org/aar/"), "serve")) {
            earlier = linkOf(first);
            assertThat(earlier).startsWith("https://example.org/aar/password#");
        }
        Map<String, String> settings =
                Map.of("HOTWASH_URL_PREFIX", "/aar", "HOTWASH_VIEWER_PASSWORD", "for all members");
        try (HotwashProcess second = HotwashProcess.run(folder, settings, "serve")) {
            String link = linkOf(second);
            Api site = new Api("http://127.0.0.1:" + second.awaitPort() + "/aar");
            assertThat(link).startsWith(site.url() + "/password#");
            site.get("/password").expect(200);
            site.tryPassword(link.substring(link.indexOf('#') + 1)).problem(401);
            choose(site, "#wrong", CHOSEN).problem(403);
            assertThat(choose(site, link, "short").problem(400)).contains("10 characters");
            assertThat(choose(site, link, "for all members").problem(400)).contains("viewer password");

            assertThat(choose(site, link, CHOSEN + " ").expect(200).header("Set-Cookie"))
                    .contains("HttpOnly");
            for (String spent : List.of(link, earlier)) {
                assertThat(choose(site, spent, "another password").problem(403)).contains("hotwash password");
            }
            Api signedIn = site.signIn(CHOSEN);
            signedIn.get("/api/status").expect(200);
            assertThat(Files.readString(folder.resolve("data/access.json")) + second.output())
                    .contains("pbkdf2")
                    .doesNotContain("battery");

            String renewed =
                    Cli.succeed("password", "--data", folder.resolve("data")).strip();
            signedIn.get("/api/status").problem(401);
            site.signIn(renewed).get("/api/status").expect(200);
        }
    }

    @Test
    void aLinkEndsWithItsTimeOrWithAPasswordFromElsewhere() throws IOException {
        try (TestServer server = new TestServer(folder)) {
            Api site = new Api(server.url());
            storeLink("late", System.currentTimeMillis() - 1);
            choose(site, "#late", CHOSEN).problem(403);
            storeLink("fresh", Long.MAX_VALUE);
            Cli.succeed("password", "--data", folder);
            choose(site, "#fresh", CHOSEN).problem(403);
            storeLink("fresh", Long.MAX_VALUE);
            server.restart(Map.of("HOTWASH_ADMIN_PASSWORD", "from the settings"));
            assertThat(choose(new Api(server.url()), "#fresh", CHOSEN).problem(400))
                    .contains("HOTWASH_ADMIN_PASSWORD");
        }
    }

    @Test
    void aTerminalGetsAPassword() throws IOException {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "this script command is Linux's");
        List<String> inTerminal = List.of("bash", "-c", "SHELL=bash exec script -qc \"${*@Q}\" /dev/null", "bash");
        try (HotwashProcess hotwash = HotwashProcess.runUnder(inTerminal, folder, Map.of(), "serve")) {
            hotwash.awaitOutput("only this once");
            String password = hotwash.output().replaceFirst("(?s).*Admin password: (\\S+).*", "$1");
            new Api("http://127.0.0.1:" + hotwash.awaitPort())
                    .signIn(password)
                    .get("/api/status")
                    .expect(200);
            assertThat(Files.readString(folder.resolve("data/access.json"))).doesNotContain(password);
            hotwash.terminate();
        }
    }

    @Test
    void thePasswordThatTheFirstReleaseStoredStillWorks() throws IOException {
        Files.writeString(folder.resolve("access.json"), """
                {"salt":"df852me4qtru3aqm6qb38pxm","adminPasswordHash":"29906ce264d67b17a4dfa35914c3da3affd28944fe350317a3a87ea14bf3113d","tokens":{},"serverKeys":{}}""");
        try (TestServer server = new TestServer(folder)) {
            new Api(server.url())
                    .signIn("rgj58gjsuts4ux64suws")
                    .get("/api/status")
                    .expect(200);
        }
    }
}
