package org.hotwash.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;

/** Many game servers in real time with live viewers, and then all of them ending at once. */
final class FleetBenchmark {
    private static final int SERVERS = 200;
    private static final int VIEWERS = 100;
    private static final int SECONDS = Integer.getInteger("seconds", 300);

    private final int port;
    private final AtomicInteger errors = new AtomicInteger();

    private FleetBenchmark(int port) {
        this.port = port;
    }

    static void run(Path scratch) throws Exception {
        try (HotwashProcess hotwash = HotwashProcess.launch(scratch, Map.of("HOTWASH_LIVE_OPEN", "true"), "serve")) {
            FleetBenchmark fleet = new FleetBenchmark(hotwash.awaitPort());
            fleet.measure(hotwash);
            Measures.report(
                    "Errors: refused or failed requests; in the log",
                    "%d; %d",
                    fleet.errors.get(),
                    hotwash.output()
                            .lines()
                            .filter(line -> line.contains(" ERROR "))
                            .count());
        }
    }

    private void measure(HotwashProcess hotwash) throws Exception {
        Api site = new Api("http://127.0.0.1:" + port);
        Queue<Double> acknowledgements = new ConcurrentLinkedQueue<>();
        CountDownLatch played = new CountDownLatch(SERVERS);
        CountDownLatch ending = new CountDownLatch(1);
        List<Game> games = Stream.generate(() -> new Game(port)).limit(SERVERS).toList();
        long begin = System.nanoTime();
        for (int server = 0; server < SERVERS; server++) {
            Game game = games.get(server);
            // Servers come up over ten seconds, and their frames are spread over each second.
            long first = begin + server * 50_025_000L + server % 20 * 2_500_000L;
            inThread(() -> {
                try {
                    play(game, first, frame -> frame < SECONDS, acknowledgements);
                } finally {
                    played.countDown();
                }
                // The server may have closed an idle connection.
                ending.await();
                game.close();
                game.end();
            });
        }
        Eventually.until(
                "every mission to run",
                () -> site.json("/api/recordings?limit=1").path("total").asInt() == SERVERS);
        List<Follower> viewers = new ArrayList<>();
        for (JsonNode mission : site.json("/api/recordings?limit=" + VIEWERS).path("items")) {
            viewers.add(new Follower(port, mission.path("id").asText()));
        }
        Duration cpu = Measures.cpuTime(hotwash.pid());
        long watched = System.nanoTime();
        played.await();
        Measures.report(
                "CPU in use",
                "%.2f cores",
                Measures.cpuTime(hotwash.pid()).minus(cpu).toMillis() / 1000.0 / Measures.secondsSince(watched));
        report(SERVERS + " servers' acknowledgements", acknowledgements);
        Measures.report(
                "Viewers still following; fewest messages to one",
                "%d; %d",
                viewers.stream().filter(viewer -> !viewer.closed).count(),
                viewers.stream().mapToInt(viewer -> viewer.messages.get()).min().orElseThrow());
        Measures.report("Peak resident memory", "%d MiB", Measures.peakMebibytes(hotwash.pid()));
        endAll(site, ending);
        Measures.report("Peak resident memory, with the packaging", "%d MiB", Measures.peakMebibytes(hotwash.pid()));
    }

    private void endAll(Api site, CountDownLatch ending) throws Exception {
        Queue<Double> acknowledgements = new ConcurrentLinkedQueue<>();
        CountDownLatch packaged = new CountDownLatch(1);
        long start = System.nanoTime();
        ending.countDown();
        Thread newcomer =
                inThread(() -> play(new Game(port), start, frame -> packaged.getCount() > 0, acknowledgements));
        List<JsonNode> ready = List.of();
        while (ready.size() < SERVERS && Measures.secondsSince(start) < 900) {
            Thread.sleep(1000);
            ready = site.json("/api/recordings?limit=500")
                    .path("items")
                    .valueStream()
                    .filter(item -> item.path("status").asText().equals("ready"))
                    .toList();
        }
        Measures.report(
                "All ending at once: packaged whole",
                "%d in %.0f s",
                ready.stream()
                        .filter(item -> item.path("durationSeconds").asInt() == SECONDS - 1)
                        .count(),
                Measures.secondsSince(start));
        packaged.countDown();
        newcomer.join();
        report("A new mission's acknowledgements meanwhile", acknowledgements);
    }

    /** A frame a second. One that is held up by the frame before counts that wait too. */
    private static void play(Game game, long firstNanos, IntPredicate goesOn, Queue<Double> acknowledgements)
            throws IOException {
        sleepUntil(firstNanos);
        ReferenceLoad load = new ReferenceLoad(game);
        long begun = System.nanoTime();
        for (int frame = 0; goesOn.test(frame); frame++) {
            String keys = load.nextFrame();
            long due = begun + frame * 1_000_000_000L;
            long late = Math.max(0, System.nanoTime() - due);
            sleepUntil(due);
            long sent = System.nanoTime();
            game.send("frames", keys);
            acknowledgements.add((System.nanoTime() - sent + late) / 1e6);
        }
    }

    private static void sleepUntil(long nanos) {
        while (nanos - System.nanoTime() > 0) {
            LockSupport.parkNanos(nanos - System.nanoTime());
        }
    }

    private static void report(String what, Queue<Double> times) {
        List<Double> sorted = times.stream().sorted().toList();
        Measures.report(
                what,
                "%d: median %.1f ms, 99%% within %.1f ms, worst %.0f ms",
                sorted.size(),
                Measures.median(sorted),
                sorted.get(sorted.size() * 99 / 100),
                sorted.get(sorted.size() - 1));
    }

    private interface Task {
        void run() throws Exception;
    }

    private Thread inThread(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (Exception | AssertionError failure) {
                errors.incrementAndGet();
                System.err.println(failure);
            }
        });
        thread.start();
        return thread;
    }

    /** A viewer that only counts, since it shares the server's cores. */
    private static final class Follower implements WebSocket.Listener {
        private static final HttpClient HTTP = HttpClient.newHttpClient();

        final AtomicInteger messages = new AtomicInteger();
        volatile boolean closed;

        Follower(int port, String id) {
            HTTP.newWebSocketBuilder()
                    .buildAsync(URI.create("ws://127.0.0.1:" + port + "/api/recordings/" + id + "/live"), this)
                    .join();
        }

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            messages.addAndGet(last ? 1 : 0);
            socket.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            closed = true;
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable failure) {
            closed = true;
        }
    }
}
