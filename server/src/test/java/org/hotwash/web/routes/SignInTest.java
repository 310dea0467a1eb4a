package org.hotwash.web.routes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.hotwash.io.json.Json;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.LiveClient;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SignInTest extends WithSite {
    private static String role(Api caller) throws IOException {
        return caller.json("/api/me").get("role").asText();
    }

    @Test
    void aSignInOutlivesARestartButNotSigningOutOrANewPassword() throws IOException {
        Map<String, String> first = visitor.signIn(PASSWORD).headers();
        Map<String, String> second = visitor.signIn(PASSWORD).headers();
        restartWith(Map.of());
        new Api(server.url(), first).send("POST", "/signout").expect(200);
        assertThat(role(new Api(server.url(), first))).isEqualTo("viewer");
        assertThat(role(new Api(server.url(), second))).isEqualTo("admin");
        restartWith(Map.of("HOTWASH_ADMIN_PASSWORD", "another"));
        assertThat(role(new Api(server.url(), second))).isEqualTo("viewer");
    }

    @Test
    void theCookieIsOutOfScriptsReachAndSecureOverHttps() throws IOException {
        assertThat(visitor.tryPassword(PASSWORD).header("Set-Cookie"))
                .contains("HttpOnly", "SameSite=Lax")
                .doesNotContain("Secure");
        assertThat(visitor.with("Origin", "https://aar.example")
                        .tryPassword(PASSWORD)
                        .header("Set-Cookie"))
                .contains("Secure");
    }

    @Test
    void anotherSitesFormChangesNothing() throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        Api forged = visitor.with("Cookie", visitor.signIn(PASSWORD).headers().get("Cookie"));
        assertThat(forged.send("DELETE", at(id)).problem(403)).contains("X-Requested-With");
        forged.postForm("/api/v1/operations/add", Map.of(), OcapFiles.gzipped("Forged"))
                .problem(403);
        visitor.with("Content-Type", "text/plain")
                .send("POST", "/signin", Json.bytes(Map.of("password", PASSWORD)))
                .problem(415);
        assertThat(visitor.titles("")).containsExactly("Raid");
    }

    @Test
    void anotherSitesPageCannotWatchLiveWithTheCookie() throws IOException {
        game.start().frame(0, Game.unit(1, 0));
        Api behindProxy = visitor.with("Origin", "https://aar.example").signIn(PASSWORD);
        try (LiveClient own = behindProxy.watch(liveId());
                LiveClient foreign =
                        behindProxy.with("Origin", "https://forum.example").watch(liveId())) {
            assertThat(own.status()).isEqualTo(101);
            assertThat(foreign.status()).isEqualTo(403);
        }
    }

    @Test
    void guessingIsSlowedForTheGuesserAlone() throws IOException {
        Api guesser = visitor.with("X-Forwarded-For", "203.0.113.7");
        try (LogLines log = new LogLines()) {
            for (int guess = 0; guess < 10; guess++) {
                guesser.tryPassword("hunter" + guess).problem(401);
            }
            assertThat(log.text()).contains("wrong password").doesNotContain("hunter");
        }
        guesser.tryPassword(PASSWORD).problem(429);
        visitor.with("X-Forwarded-For", "203.0.113.8").tryPassword(PASSWORD).expect(200);
        server.pass(Duration.ofMinutes(1));
        guesser.tryPassword(PASSWORD).expect(200);
    }

    @Test
    void inventedClientsDoNotLiftTheLimit() throws IOException {
        for (int guess = 0; guess < 100; guess++) {
            visitor.with("X-Forwarded-For", "203.0.113." + guess)
                    .tryPassword("wrong")
                    .problem(401);
        }
        visitor.with("X-Forwarded-For", "203.0.113.200").tryPassword("wrong").problem(429);
    }

    @Test
    void anEmptyPasswordIsNotTheViewerPasswordThatIsNotSet() throws IOException {
        visitor.tryPassword("").problem(401);
    }

    @Test
    void aTokenWorksAtOnceAndUntilItIsRevoked() throws IOException {
        String token = Cli.succeed("token", "stats", "--data", data).strip();
        assertThat(role(visitor.withToken(token))).isEqualTo("admin");
        assertThat(Cli.succeed("token", "--data", data)).isEqualToIgnoringNewLines("stats");
        assertThat(Files.readString(data.resolve("access.json"))).doesNotContain(token);
        Cli.succeed("token", "stats", "--revoke", "--data", data);
        visitor.withToken(token).get("/api/status").problem(401);
    }

    /** A limit on file size fails every write, as a full disk does. */
    @Test
    void onAFullDiskSigningInAndOutWorkAndAreStoredOnceThereIsRoom(@TempDir Path folder) throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "prlimit is Linux's");
        Map<String, String> settings = Map.of("HOTWASH_ADMIN_PASSWORD", "hunter2");
        Api stays;
        Api leaves;
        try (HotwashProcess first = HotwashProcess.run(folder, settings, "serve")) {
            Api site = new Api("http://127.0.0.1:" + first.awaitPort());
            first.limitFileSize("1");
            leaves = site.signIn("hunter2");
            assertThat(role(leaves)).isEqualTo("admin");
            first.limitFileSize("unlimited");
            site.signIn("hunter2");

            first.limitFileSize("1");
            stays = site.signIn("hunter2");
            leaves.send("POST", "/signout").expect(200);
            assertThat(role(stays)).isEqualTo("admin");
            assertThat(role(leaves)).isEqualTo("viewer");
            first.limitFileSize("unlimited");
            first.terminate();
        }
        try (TestServer second = new TestServer(folder.resolve("data"), settings)) {
            assertThat(role(new Api(second.url(), stays.headers()))).isEqualTo("admin");
            assertThat(role(new Api(second.url(), leaves.headers()))).isEqualTo("viewer");
        }
    }
}
