package org.hotwash.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.terrain.imagery.MapSources;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;

/** A Hotwash process with a small heap, which exits if it ever runs out. */
final class CappedServer implements Closeable {
    private static final String TOKEN = "a-token-that-is-long-enough";

    final HotwashProcess process;
    final int port;
    final Api admin;
    final Path folder;
    private int missions;

    CappedServer(Path folder, int heapMebibytes) throws IOException {
        this.folder = folder;
        process = HotwashProcess.run(
                folder,
                Map.of(
                        "_JAVA_OPTIONS",
                        "-Xmx" + heapMebibytes + "m -XX:+ExitOnOutOfMemoryError",
                        "HOTWASH_ADMIN_TOKEN",
                        TOKEN,
                        "HOTWASH_RELAY_ADDR",
                        "127.0.0.1:0"),
                "serve");
        port = process.awaitPort();
        admin = new Api("http://127.0.0.1:" + port).withToken(TOKEN);
    }

    /** Sends one request within a mission of its own. If that is taken, the mission must come out as a package. */
    Game.Reply feed(String route, String keys) throws IOException {
        String title = "Mission " + ++missions;
        try (Game game =
                new Game(port).as("s").start("'sessionId':'%05d','missionName':'%s'".formatted(missions, title))) {
            Game.Reply reply = game.attempt(route, keys);
            if (reply.status() == 200) {
                game.frame(1, Game.unit(1, 0)).end();
                Pattern outcome = Pattern.compile("(Mission packaged:|Could not finish) \"" + title + "\"");
                Eventually.until(
                        title + " to be packaged",
                        () -> !process.isAlive()
                                || outcome.matcher(process.output()).find());
                assertThat(process.output()).contains("Mission packaged: \"" + title + "\"");
            }
            return reply;
        }
    }

    Game.Reply post(String route, String json) throws IOException {
        try (Game game = new Game(port)) {
            return game.post("/api/session/" + route, Game.json(json).getBytes(UTF_8));
        }
    }

    Game.Reply upload(byte[] file) throws IOException {
        return replyOf(admin.send("POST", "/api/recordings", file));
    }

    Game.Reply upload(String json) throws IOException {
        return upload(Game.json(json).getBytes(UTF_8));
    }

    Game.Reply uploadZip(Map<String, byte[]> entries) throws IOException {
        return upload(Files.readAllBytes(MapSources.zip(folder.resolve("upload.zip"), entries)));
    }

    static Game.Reply replyOf(Api.Reply reply) {
        return new Game.Reply(reply.status(), reply.text());
    }

    Socket connect(int to, String sent) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), to);
        socket.setSoTimeout(60_000);
        socket.getOutputStream().write(sent.getBytes(UTF_8));
        return socket;
    }

    int relayPort() throws IOException {
        Matcher port = Pattern.compile("Loggers can connect to \\S*:(\\d+)").matcher(process.output());
        assertThat(port.find()).isTrue();
        return Integer.parseInt(port.group(1));
    }

    void assertStillRecords() throws IOException {
        assertThat(process.output()).doesNotContain("java.lang.OutOfMemoryError", " ERROR ");
        assertThat(feed("frames", "'frameNum':0,'units':[" + Game.unit(1, 0) + "]")
                        .status())
                .isEqualTo(200);
    }

    @Override
    public void close() {
        process.close();
    }
}
