package org.hotwash.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.hotwash.app.Server;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.settings.Settings;

/** A real Hotwash in this process, on loopback. Its clock stands still until a test moves it. */
public final class TestServer implements Closeable {
    public static final Duration TIMEOUT = Duration.ofMinutes(30);
    public static final Duration GRACE = Duration.ofMinutes(3);
    public static final Duration QUIET = Duration.ofSeconds(2);
    /** An ingest key that this server's games know, and send if it is set. */
    public static final String GAMES_KEY = "key-of-the-games";

    private final AtomicLong clock = new AtomicLong();
    private final List<Game> games = new ArrayList<>();
    private final Map<String, String> settings = new HashMap<>();
    private final Path data;
    private final Server.Mode mode;
    private Server server;

    public TestServer(Path data) throws IOException {
        this(data, Map.of());
    }

    public TestServer(Path data, Map<String, String> more) throws IOException {
        this(Server.Mode.SERVE, data, more);
    }

    public TestServer(Server.Mode mode, Path data, Map<String, String> more) throws IOException {
        this.mode = mode;
        this.data = data;
        settings.put("LISTEN_ADDR", "127.0.0.1:0");
        settings.put("HOTWASH_DATA", data.toString());
        settings.put("HOTWASH_MAP_SOURCES", "none");
        restart(more);
    }

    public void restart(Map<String, String> changed) throws IOException {
        close();
        settings.putAll(changed);
        server = Server.start(
                mode,
                Settings.read(Settings.all(), settings, Map.of()),
                new Timing(TIMEOUT, QUIET, Duration.ofMillis(20), clock::get));
    }

    public int port() {
        return server.port();
    }

    public int relayPort() {
        return server.relayPort();
    }

    public String url() {
        return "http://127.0.0.1:" + port();
    }

    public List<String> routes() {
        return server.web().routes();
    }

    public Path data() {
        return data;
    }

    public Game game() {
        Game game = new Game(port(), GAMES_KEY.equals(settings.get("HOTWASH_INGEST_KEY")) ? "/k/" + GAMES_KEY : "");
        games.add(game);
        return game;
    }

    public void pass(Duration time) {
        clock.addAndGet(time.toMillis());
    }

    public List<Path> packages() throws IOException {
        return Recorded.packagesIn(data);
    }

    public List<Path> journals() throws IOException {
        List<Path> journals = new ArrayList<>();
        for (Path session : DurableFiles.list(data.resolve("temp"), "[0-9a-f]".repeat(32))) {
            try {
                journals.addAll(DurableFiles.list(session, "*.journal"));
            } catch (NoSuchFileException justDeleted) {
                // It has no journals, then.
            }
        }
        return journals;
    }

    /** In order of part, then of start. */
    public List<Recorded> awaitPackages(int count) throws IOException {
        Eventually.until(count + " packages", () -> packages().size() >= count);
        List<Recorded> all = new ArrayList<>();
        for (Path file : packages()) {
            all.add(Recorded.read(file));
        }
        all.sort(Comparator.comparingInt((Recorded one) -> one.manifest().part())
                .thenComparing(one -> one.manifest().mission().startedAt()));
        assertThat(all).hasSize(count);
        return all;
    }

    public Recorded awaitPackage() throws IOException {
        return awaitPackages(1).get(0);
    }

    /** Waits until the only package, which late data may rewrite, meets a condition. */
    public Recorded awaitPackage(Predicate<Recorded> condition) throws IOException {
        Eventually.until("the package to change", () -> condition.test(awaitPackage()));
        return awaitPackage();
    }

    @Override
    public void close() throws IOException {
        for (Game game : games) {
            game.close();
        }
        if (server != null) {
            server.close();
        }
    }
}
