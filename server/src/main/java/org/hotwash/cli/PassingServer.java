package org.hotwash.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hotwash.library.Library;
import org.hotwash.recorder.Timing;
import org.hotwash.settings.Settings;
import org.hotwash.storage.DurableFiles;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A Hotwash on loopback whose data goes when it stops. It takes no setting from the environment, so it uploads nothing. */
final class PassingServer {
    private static final Logger LOG = LoggerFactory.getLogger(PassingServer.class);

    private final Settings settings;
    private final Server server;

    private PassingServer(Settings settings, Server server) {
        this.settings = settings;
        this.server = server;
    }

    /** It runs until the process ends. */
    static PassingServer start(int port) throws IOException {
        Path data = Files.createTempDirectory("hotwash-");
        Settings settings = Settings.of(Map.of(
                Settings.LISTEN_ADDR, "127.0.0.1:" + port, Settings.DATA, data.toString(), Settings.LIVE_OPEN, "true"));
        try {
            Server server = Server.start(settings, Timing.of(settings.get(Settings.SESSION_TIMEOUT)));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.close();
                discard(data);
            }));
            return new PassingServer(settings, server);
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

    String url() {
        return "http://127.0.0.1:" + server.port() + "/";
    }

    void offerPassword(PrintWriter out) {
        FirstPassword.offer(server, settings, out);
    }

    Library library() {
        return server.library();
    }

    /** Only for someone at a terminal. The address is printed anyway, so a failure needs no word. */
    static void openInBrowser(String url) {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        List<String> opener = system.startsWith("windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
                : List.of(system.startsWith("mac") ? "open" : "xdg-open", url);
        try {
            if (Terminal.isInteractive()) {
                new ProcessBuilder(opener)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectErrorStream(true)
                        .start();
            }
        } catch (IOException noOpener) {
            LOG.debug("No browser could be opened", noOpener);
        }
    }
}
