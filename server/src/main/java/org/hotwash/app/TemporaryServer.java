package org.hotwash.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.library.Library;
import org.hotwash.settings.Settings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A Hotwash on loopback whose data goes when it stops. It takes no setting from the environment, so it uploads nothing. */
public record TemporaryServer(Settings settings, Server server) {
    private static final Logger LOG = LoggerFactory.getLogger(TemporaryServer.class);

    /** It runs until the process ends. */
    public static TemporaryServer start(int port) throws IOException {
        Path data = Files.createTempDirectory("hotwash-");
        Settings settings = Settings.of(Map.of(
                Settings.LISTEN_ADDR, "127.0.0.1:" + port, Settings.DATA, data.toString(), Settings.LIVE_OPEN, "true"));
        try {
            Server server = Server.start(settings, Timing.of(settings.get(Settings.SESSION_TIMEOUT)));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.close();
                discard(data);
            }));
            return new TemporaryServer(settings, server);
        } catch (IOException | RuntimeException failure) {
            discard(data);
            throw failure;
        }
    }

    private static void discard(Path data) {
        try {
            DurableFiles.deleteTree(data);
        } catch (IOException inUse) {
            LOG.debug("Some of {} stays", data, inUse);
        }
    }

    public String url() {
        return "http://127.0.0.1:" + server.port() + "/";
    }

    public Library library() {
        return server.library();
    }
}
