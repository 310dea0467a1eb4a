package org.hotwash.ingest.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;

class ServerKeyTest extends WithSite {
    private Game.Reply post(String key, String route, String keys) throws IOException {
        return game.post(
                "/k/" + key + "/api/session/" + route,
                Game.json("{" + keys + "}").getBytes(UTF_8));
    }

    private String newKey(String name) {
        String key = Cli.succeed("key", name, "--data", data).strip();
        Eventually.until(
                "the key to hold",
                () -> post(key, "batch", "'sessionId':'probe','messages':[]").status() == 200
                        && post("wrong", "batch", "").status() == 401);
        return key;
    }

    private static String frame(String session, int number) {
        return "'sessionId':'%s','frameNum':%d,'units':[%s]".formatted(session, number, Game.unit(1, number));
    }

    @Test
    void aServerCanNeitherWriteIntoNorEndAnothersMission() throws IOException {
        String mine = newKey("alpha");
        String theirs = newKey("bravo");
        String session = post(mine, "start", "'worldName':'Everon','missionName':'Mine','captureDelay':1")
                .json()
                .get("sessionId")
                .asText();
        assertThat(post(mine, "frames", frame(session, 0)).status()).isEqualTo(200);

        assertThat(post(theirs, "frames", frame(session, 7)).status()).isEqualTo(404);
        assertThat(post(theirs, "end", "'sessionId':'" + session + "'").status())
                .isEqualTo(404);
        post(
                theirs,
                "batch",
                "'sessionId':'" + session
                        + "','messages':[{'seq':1,'kind':'start','missionName':'Theirs','serverId':'alpha'},{'seq':2,'kind':'frames','frameNum':9,'ms':9000,'rows':[[1,0,0,0,0]]}]");
        assertThat(admin.json("/api/recordings").path("items").findValuesAsText("server"))
                .containsExactlyInAnyOrder("alpha", "bravo");

        String renewed = newKey("alpha");
        assertThat(post(mine, "frames", frame(session, 5)).status()).isEqualTo(401);
        post(renewed, "frames", frame(session, 1));
        post(renewed, "end", "'sessionId':'" + session + "','endReason':'missionEnd'");
        Recorded recorded = server.awaitPackage();
        assertThat(recorded.easts(1)).containsExactly(0, 1);
        assertThat(recorded.manifest().remarks().endReason()).isEqualTo("missionEnd");
    }

    @Test
    void revokingTheLastKeyLetsNobodyIn() throws IOException {
        String key = newKey("alpha");
        Cli.succeed("key", "alpha", "--revoke", "--data", data);
        Eventually.until("the key to fail", () -> post(key, "start", "").status() == 401);
        assertThat(game.attempt("start", "'worldName':'Everon'").body()).contains("revoked", "\"retry\":true");
        assertThat(Cli.succeed("key", "--data", data)).isEqualToIgnoringNewLines("alpha (revoked)");
        assertThat(data.resolve("access.json")).content().doesNotContain(key);
    }
}
