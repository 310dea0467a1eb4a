package org.hotwash.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a Hotwash that uploads to a stand-in web server, and a game to feed it. */
public abstract class WithServer {
    @TempDir
    protected Path data;

    protected StandInOcap ocap;
    protected TestServer server;
    protected Game game;

    @BeforeEach
    protected void startServers() throws IOException {
        ocap = new StandInOcap();
        server = new TestServer(data, settings());
        game = server.game();
    }

    protected Map<String, String> settings() {
        return ocap.settings();
    }

    @AfterEach
    protected void stopServers() throws IOException {
        server.close();
        ocap.close();
    }

    /** Ends the game's mission, and gives its package. */
    protected Recorded finish() throws IOException {
        game.end();
        return server.awaitPackage();
    }

    /** Lets the quiet wait pass, and gives the upload of this number. */
    protected StandInOcap.Upload awaitUpload(int count) {
        server.pass(TestServer.QUIET);
        return ocap.awaitUpload(count);
    }

    /** Lets the session time out, after which nothing more can happen to its recording. */
    protected void expire() throws IOException {
        List<Path> before = server.journals();
        server.pass(TestServer.TIMEOUT);
        Eventually.until("the journals to go", () -> before.stream().noneMatch(Files::exists));
    }

    protected void restart() throws IOException {
        server.restart(Map.of());
        game = server.game().as(game.session());
    }
}
