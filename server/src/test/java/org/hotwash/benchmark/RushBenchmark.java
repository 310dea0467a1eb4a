package org.hotwash.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.testing.Api;
import org.hotwash.testing.BrowserSocket;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.PlainConnection;

/** Crowds on a Conflict server's recording, while a second mission, the canary, times its acknowledgements. */
final class RushBenchmark {
    private static final Duration ARRIVALS = Duration.ofSeconds(2);
    private static final Duration WATCHED_FOR = Duration.ofSeconds(75);
    private static final Duration CANARY_EVERY = Duration.ofMillis(100);
    private static final int BYTES_A_SECOND = 2_000_000 / 8;
    private static final int CONNECTIONS = 6;
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(Threads.named("visitor"));

    private interface Rush {
        void run(RushBenchmark server) throws Exception;
    }

    /** Gives the seconds until they had what they came for, or fails. */
    private interface Visit {
        double make(int person) throws Exception;
    }

    private final int port;
    private final Api site;
    private final String recording;
    private final AtomicBoolean isOver = new AtomicBoolean();

    private RushBenchmark(int port) throws IOException {
        this.port = port;
        site = new Api("http://127.0.0.1:" + port);
        recording = idOf("Conflict");
    }

    static void run(Path scratch) throws Exception {
        ConflictLoad load = ConflictLoad.in(scratch);
        measure("200 people open the recording", load.finished(), RushBenchmark::open);
        measure("300 people watch it live", load.running(), server -> server.watch(load.lastBatches()));
        measure("200 people follow a link to its report", load.finished(), server -> {
            List<String> report = List.of(server.recording + "/report");
            crowd(200, person -> server.fetch(report));
        });
    }

    private static void measure(String title, Path data, Rush rush) throws Exception {
        System.out.println(title);
        Path folder = ConflictLoad.copy(
                data, Files.createTempDirectory(data.getParent(), "rush").resolve("server"));
        Map<String, String> settings = Map.of("HOTWASH_LIVE_OPEN", "true", "SESSION_TIMEOUT", "24h");
        try (HotwashProcess hotwash = HotwashProcess.launch(folder, settings, "serve");
                Game game = new Game(hotwash.awaitPort())) {
            ReferenceLoad canary = new ReferenceLoad(game);
            canary.send(300);
            RushBenchmark server = new RushBenchmark(hotwash.awaitPort());
            Duration cpuBefore = Measures.cpuTime(hotwash.pid());
            Future<List<Double>> timing = THREADS.submit(() -> server.time(game, canary));
            rush.run(server);
            server.isOver.set(true);
            List<Double> ms = timing.get().stream().sorted().toList();
            Measures.report(
                    "  " + ms.size() + " acknowledgements",
                    "median %.1f ms, 99%% within %.0f ms, worst %.0f ms",
                    Measures.median(ms),
                    ms.get((int) Math.ceil(ms.size() * 0.99) - 1),
                    ms.get(ms.size() - 1));
            Measures.report(
                    "  The server",
                    "peak resident memory %d MiB, %.1f s of CPU, %d errors logged",
                    Measures.peakMebibytes(hotwash.pid()),
                    Measures.cpuTime(hotwash.pid()).minus(cpuBefore).toMillis() / 1e3,
                    hotwash.output()
                            .lines()
                            .filter(line -> line.contains(" ERROR "))
                            .count());
        }
    }

    /** A frame that is held up by the one before counts that wait too. */
    private List<Double> time(Game game, ReferenceLoad canary) throws IOException {
        List<Double> ms = new ArrayList<>();
        for (long due = System.nanoTime(); !isOver.get() || due < System.nanoTime(); due += CANARY_EVERY.toNanos()) {
            String frame = canary.nextFrame();
            boolean isHeldUp = due < System.nanoTime();
            Threads.sleep(Duration.ofNanos(due - System.nanoTime()));
            long sent = isHeldUp ? due : System.nanoTime();
            game.send("frames", frame);
            ms.add(1000 * Measures.secondsSince(sent));
        }
        return ms;
    }

    private static void crowd(int people, Visit visit) throws IOException, InterruptedException {
        List<Future<Double>> visits = new ArrayList<>();
        long start = System.nanoTime();
        for (int person = 0; person < people; person++) {
            int number = person;
            Threads.sleep(ARRIVALS.multipliedBy(person).dividedBy(people).minusNanos(System.nanoTime() - start));
            visits.add(THREADS.submit(() -> visit.make(number)));
        }
        List<Double> seconds = new ArrayList<>();
        String failure = "";
        for (Future<Double> one : visits) {
            try {
                seconds.add(one.get());
            } catch (ExecutionException failed) {
                failure = "; one met " + failed.getCause();
            }
        }
        Measures.report(
                "  Served",
                "%d of %d, after %.1f s at the median and %.1f s at worst%s",
                seconds.size(),
                people,
                seconds.isEmpty() ? Double.NaN : Measures.median(seconds),
                seconds.stream().max(Double::compare).orElse(Double.NaN),
                failure);
    }

    private void open() throws Exception {
        JsonNode details = site.json(recording);
        String map = "/api/maps/" + details.at("/map/layers/0/id").asText();
        List<String> common = new ArrayList<>(List.of("/r/" + details.get("id").asText(), recording, map));
        Pattern.compile("assets/[\\w.-]+")
                .matcher(site.get(common.get(0)).text())
                .results()
                .forEach(asset -> common.add("/" + asset.group()));
        Stream.of("manifest.json", "entities.json.gz", "names.json.gz")
                .forEach(entry -> common.add(recording + "/package/" + entry));
        common.addAll(blocksOf(site.json(recording + "/package/manifest.json")));
        Stream.of("/notes", "/debrief", "/report").forEach(part -> common.add(recording + part));
        crowd(200, person -> {
            // Each sees the whole island, and then the ground around one of 25 squads.
            SplittableRandom squad = new SplittableRandom(person % 25);
            int x = squad.nextInt(8, 22);
            int y = squad.nextInt(8, 22);
            List<String> paths = new ArrayList<>(common);
            for (int tile = 0; tile < 6; tile++) {
                paths.add("%s/tiles/2/%d/%d".formatted(map, tile % 3, 1 + tile / 3));
                paths.add("%s/tiles/5/%d/%d".formatted(map, x + tile % 3, y + tile / 3));
            }
            return fetch(paths);
        });
    }

    /** All events and markers, and the last two blocks of tracks and of shots. */
    private List<String> blocksOf(JsonNode manifest) {
        List<String> paths = new ArrayList<>();
        for (String series : List.of("events", "markers", "telemetry", "tracks", "shots")) {
            List<String> entries = manifest.at("/blocks/" + series).findValuesAsText("entry");
            int first = List.of("tracks", "shots").contains(series) ? Math.max(0, entries.size() - 2) : 0;
            entries.stream().skip(first).forEach(entry -> paths.add(recording + "/package/" + entry));
        }
        return paths;
    }

    private double fetch(List<String> paths) throws Exception {
        long start = System.nanoTime();
        Queue<String> wanted = new ConcurrentLinkedQueue<>(paths);
        Callable<Void> connection = () -> {
            try (PlainConnection browser = new PlainConnection(port)) {
                for (String path = wanted.poll(); path != null; path = wanted.poll()) {
                    int status = browser.ask(path).take();
                    if (status != 200) {
                        throw new IOException(status + " for " + path);
                    }
                }
            }
            return null;
        };
        for (Future<Void> one :
                THREADS.invokeAll(Collections.nCopies(Math.min(CONNECTIONS, paths.size()), connection))) {
            one.get();
        }
        return Measures.secondsSince(start);
    }

    private void watch(Path lastBatches) throws Exception {
        Future<?> playing = THREADS.submit(() -> {
            try (Game game = new Game(port)) {
                for (String batch : Files.readAllLines(lastBatches)) {
                    ConflictLoad.post(game, batch);
                    Threads.sleep(Duration.ofSeconds(1));
                }
            }
            return null;
        });
        String small = idOf("Reference");
        Future<Double> other = THREADS.submit(() -> {
            Threads.sleep(Duration.ofSeconds(1));
            long start = System.nanoTime();
            try (BrowserSocket socket = new BrowserSocket(site, small + "/live")) {
                socket.receive();
            }
            return Measures.secondsSince(start);
        });
        CompletableFuture<List<String>> blocks = new CompletableFuture<>();
        crowd(300, person -> view(person == 0, blocks));
        Measures.report("  A small mission, opened meanwhile", "%.1f s", other.get());
        playing.cancel(true);
    }

    /** Only one viewer reads what the messages say, or the crowd would need more CPU than the server. */
    private double view(boolean reads, CompletableFuture<List<String>> blocks) throws Exception {
        long start = System.nanoTime();
        try (BrowserSocket socket = new BrowserSocket(site, recording + "/live").slowedTo(BYTES_A_SECOND)) {
            while (reads && !blocks.isDone()) {
                JsonNode message = socket.receive();
                if (message.has("manifest")) {
                    blocks.complete(blocksOf(message.get("manifest")));
                }
            }
            while (!reads && socket.skip() < 100) {
                // That was a ping.
            }
            fetch(blocks.get(1, TimeUnit.MINUTES));
            double seconds = Measures.secondsSince(start);
            while (Measures.secondsSince(start) < WATCHED_FOR.toSeconds()) {
                socket.skip();
            }
            return seconds;
        }
    }

    private String idOf(String title) throws IOException {
        return "/api/recordings/"
                + site.json("/api/recordings?q=" + title).at("/items/0/id").asText();
    }
}
