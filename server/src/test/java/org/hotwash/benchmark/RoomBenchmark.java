package org.hotwash.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadFactory;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.testing.Api;
import org.hotwash.testing.BrowserSocket;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.RoomClient;

/**
 * How soon 200 signed-in viewers have what their presenter shows, while the presenter pans and points as fast as the
 * player ever sends. One more viewer has stopped reading. The clients share the machine with the server.
 */
final class RoomBenchmark {
    private static final int VIEWERS = 200;
    private static final int VIEWS_A_SECOND = 30;
    private static final int WARM_UP_VIEWS = 3 * VIEWS_A_SECOND;
    private static final int VIEWS = WARM_UP_VIEWS + 20 * VIEWS_A_SECOND;
    private static final String TOKEN = "the-token-of-the-benchmark";

    /** Notes when it first had each view, or a later one that took its place. A view's time is its number. */
    private static final class Viewer {
        final long[] hadAt = new long[VIEWS];
        volatile int had;

        void follow(BrowserSocket socket) {
            try (socket) {
                while (had < VIEWS) {
                    JsonNode message = socket.receive();
                    String type = message.get("type").asText();
                    if (type.equals("view")) {
                        int upTo = message.get("ms").asInt() + 1;
                        Arrays.fill(hadAt, had, upTo, System.nanoTime());
                        had = upTo;
                    } else if (type.equals("ping")) {
                        socket.send(Map.of("type", "pong"));
                    }
                }
            } catch (IOException lost) {
                throw new UncheckedIOException(lost);
            }
        }
    }

    private RoomBenchmark() {}

    static void run(Path scratch) throws Exception {
        Map<String, String> settings = Map.of("HOTWASH_ADMIN_TOKEN", TOKEN, "HOTWASH_VIEWER_PASSWORD", "viewing");
        try (HotwashProcess hotwash = HotwashProcess.launch(scratch, settings, "serve")) {
            Api site = new Api("http://127.0.0.1:" + hotwash.awaitPort());
            String id = site.withToken(TOKEN).upload(OcapFiles.gzipped("Raid"));
            long peakBefore = Measures.peakMebibytes(hotwash.pid());
            RoomClient presenter =
                    new RoomClient().connect(site.withToken(TOKEN), id).hello("Presenter", "", false);
            List<Viewer> viewers = Stream.generate(Viewer::new).limit(VIEWERS).toList();
            ThreadFactory threads = Threads.named("viewer");
            for (Viewer viewer : viewers) {
                BrowserSocket socket = join(site, id, presenter.room());
                threads.newThread(() -> viewer.follow(socket)).start();
            }
            BrowserSocket stalled = join(site, id, presenter.room());
            presenter.await("people", list -> list.get("people").size() == VIEWERS + 2);

            Duration cpuBefore = Measures.cpuTime(hotwash.pid());
            long[] sentAt = present(presenter);
            Eventually.until("the last view", () -> viewers.stream().allMatch(viewer -> viewer.had == VIEWS));
            stalled.close();
            double cpuSeconds = Measures.cpuTime(hotwash.pid()).minus(cpuBefore).toMillis() / 1000.0;

            report("Room of " + VIEWERS + ", its first 3 s", viewers, sentAt, 0, WARM_UP_VIEWS);
            report("Room of " + VIEWERS + ", the next 20 s", viewers, sentAt, WARM_UP_VIEWS, VIEWS);
            Measures.report(
                    "Server meanwhile",
                    "%.0f%% of a core, peak %d MiB, from %d before the room",
                    100 * cpuSeconds / Measures.secondsSince(sentAt[0]),
                    Measures.peakMebibytes(hotwash.pid()),
                    peakBefore);
        }
    }

    private static BrowserSocket join(Api site, String id, String room) throws IOException {
        BrowserSocket socket = new BrowserSocket(site.signIn("viewing"), "/api/recordings/" + id + "/room");
        socket.send(Map.of("type", "hello", "key", Secrets.random(32), "room", room));
        return socket;
    }

    private static long[] present(RoomClient presenter) throws IOException {
        long[] sentAt = new long[VIEWS];
        long start = System.nanoTime();
        for (int view = 0; view < VIEWS; view++) {
            Threads.sleep(Duration.ofNanos(start + view * 1_000_000_000L / VIEWS_A_SECOND - System.nanoTime()));
            sentAt[view] = System.nanoTime();
            presenter.show(view);
            presenter.say("'type':'pointer','at':[" + view + ",2100.25]");
        }
        return sentAt;
    }

    private static void report(String what, List<Viewer> viewers, long[] sentAt, int from, int to) {
        double[] delays = viewers.stream()
                .flatMapToDouble(viewer ->
                        IntStream.range(from, to).mapToDouble(view -> (viewer.hadAt[view] - sentAt[view]) / 1e6))
                .sorted()
                .toArray();
        Measures.report(
                what,
                "median %.0f ms, 99%% within %.0f ms, worst %.0f ms",
                delays[delays.length / 2],
                delays[delays.length * 99 / 100],
                delays[delays.length - 1]);
    }
}
