package org.hotwash.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Profile;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.Recorded;

/** Listing and searching among many recordings, over HTTP. */
final class LibraryBenchmark {
    private static final int RECORDINGS = 10_000;
    private static final int PLAYERS = 100;
    private static final int COMMUNITY = 2_000;
    private static final int REQUESTS = 41;
    private static final List<String> WORLDS = List.of("altis", "everon", "arland", "takistan", "malden");
    private static final Map<String, String> QUERIES = new TreeMap<>(Map.of(
            "First page", "",
            "Last page by title", "sort=title&offset=9950",
            "Filter by world, sorted by players", "world=everon&sort=players",
            "Search for a title", "title=raid+42",
            "Search for a player", "player=soldier+1234",
            "Search in titles and players, with no match", "q=nobody"));

    private LibraryBenchmark() {}

    static void run(Path scratch) throws Exception {
        fill(Files.createDirectories(scratch.resolve("data/archive")));
        long start = System.nanoTime();
        Cli.succeed("reindex", "--data", scratch.resolve("data"));
        Measures.report("Reindex of " + RECORDINGS + " recordings", "%.0f s", Measures.secondsSince(start));
        try (HotwashProcess hotwash = HotwashProcess.launch(scratch, Map.of(), "serve")) {
            Api site = new Api("http://127.0.0.1:" + hotwash.awaitPort());
            ask(site, ", busy");
            while (site.json("/api/players?limit=1").path("unread").asInt() > 0) {
                Thread.sleep(5_000);
            }
            Measures.report("The reindex and the players' history", "%.0f s", Measures.secondsSince(start));
        }
        try (HotwashProcess hotwash = HotwashProcess.launch(scratch, Map.of(), "serve")) {
            ask(new Api("http://127.0.0.1:" + hotwash.awaitPort()), "");
        }
    }

    private static void ask(Api site, String when) throws Exception {
        for (Map.Entry<String, String> query : QUERIES.entrySet()) {
            List<Double> times = new ArrayList<>();
            Api.Reply reply = null;
            for (int request = 0; request < REQUESTS; request++) {
                long start = System.nanoTime();
                reply = site.get("/api/recordings?" + query.getValue()).expect(200);
                times.add(Measures.secondsSince(start) * 1000);
            }
            Measures.report(
                    query.getKey() + when,
                    "%.0f ms, %d found",
                    Measures.median(times),
                    reply.json().get("total").asInt());
        }
    }

    private static void fill(Path archive) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int number = 0; number < RECORDINGS; number++) {
            MissionInfo mission = new MissionInfo(
                    "Night raid " + number,
                    "",
                    WORLDS.get(number % WORLDS.size()),
                    "",
                    "arma3",
                    "",
                    "",
                    1,
                    Instant.EPOCH.plus(Duration.ofDays(number)),
                    List.of());
            List<Entity> players = IntStream.range(0, PLAYERS)
                    .mapToObj(id -> new Entity(
                            id,
                            Kind.UNIT,
                            -1,
                            -1,
                            List.of(new Entity.Change(
                                    0, new Profile("Soldier " + random.nextInt(COMMUNITY), "", true, "WEST", "", "")))))
                    .toList();
            Recorded.write(archive.resolve(number + ".zip"), mission, players, List.of(), List.of());
        }
    }
}
