package org.hotwash.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hotwash.testing.Api;
import org.hotwash.testing.HotwashProcess;

/** What a link's page and picture cost, as a chat fetches them. The files are an OCAP recording and then any maps. */
final class PreviewBenchmark {
    private static final String TOKEN = "token-of-the-benchmark";
    private static final int LINKS = 20;

    private PreviewBenchmark() {}

    static void run(Path scratch, List<Path> files) throws Exception {
        for (Path map : files.subList(1, files.size())) {
            try (HotwashProcess adding = HotwashProcess.launch(scratch, Map.of(), "maps", "add", map.toString())) {
                Measures.peakUntilSuccess(adding);
            }
        }
        try (HotwashProcess hotwash = HotwashProcess.launch(scratch, Map.of("HOTWASH_ADMIN_TOKEN", TOKEN), "serve")) {
            Api site = new Api("http://127.0.0.1:" + hotwash.awaitPort());
            String id = site.withToken(TOKEN).upload(Files.readAllBytes(files.get(0)));
            measure("the first link", List.of(""), site, id, hotwash);
            JsonNode debrief = site.json("/api/recordings/" + id + "/debrief");
            Map<String, List<String>> links = new LinkedHashMap<>();
            links.put("a kill", spread(debrief.get("kills"), kill -> "t=" + kill.get("seconds")));
            links.put("a moment", spread(debrief.at("/charts/seconds"), seconds -> "t=" + seconds));
            links.put(
                    "a chapter",
                    spread(
                            debrief.get("agenda"),
                            item -> "chapter=" + item.get("id").asText()));
            links.put(
                    "a person",
                    spread(
                            debrief.get("players"),
                            player -> "person=" + player.get("key").asText()));
            for (String query : spread(
                    debrief.get("kills"), kill -> "t=" + (kill.get("seconds").asInt() - 20))) {
                site.get("/api/recordings/" + id + "/preview.png?" + query).expect(200);
            }
            for (Map.Entry<String, List<String>> kind : links.entrySet()) {
                measure(kind.getKey() + ", new", kind.getValue(), site, id, hotwash);
            }
            measure(
                    "the same link again",
                    Collections.nCopies(LINKS, links.get("a person").get(LINKS / 2)),
                    site,
                    id,
                    hotwash);
            Measures.report("peak memory", "%d MiB", Measures.peakMebibytes(hotwash.pid()));
        }
    }

    private static List<String> spread(JsonNode items, Function<JsonNode, String> query) {
        return IntStream.range(0, LINKS)
                .mapToObj(index -> query.apply(items.get(index * items.size() / LINKS)))
                .toList();
    }

    private static void measure(String what, List<String> queries, Api site, String id, HotwashProcess hotwash)
            throws IOException {
        List<Double> times = new ArrayList<>();
        long bytes = 0;
        Duration before = Measures.cpuTime(hotwash.pid());
        for (String query : queries) {
            long start = System.nanoTime();
            site.get("/r/" + id + "?" + query).expect(200);
            bytes += site.get("/api/recordings/" + id + "/preview.png?" + query)
                    .expect(200)
                    .body()
                    .length;
            times.add(1000 * Measures.secondsSince(start));
        }
        Measures.report(
                what,
                "median %.0f ms, longest %.0f ms; %d ms of CPU and %d kB each",
                Measures.median(times),
                Collections.max(times),
                Measures.cpuTime(hotwash.pid()).minus(before).toMillis() / queries.size(),
                bytes / 1000 / queries.size());
    }
}
