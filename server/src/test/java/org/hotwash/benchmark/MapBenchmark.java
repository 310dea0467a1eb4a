package org.hotwash.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hotwash.io.net.WebAddress;
import org.hotwash.simulator.client.FeedClient;
import org.hotwash.simulator.client.SurveyClient;
import org.hotwash.simulator.island.Island;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.testing.Api;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;

/** A 12.8 km island, from the last piece of its survey to a screenful of map, on a server that is recording. */
final class MapBenchmark {
    private static final int SIZE = 12_800;
    private static final int SCREEN_TILES_A_SIDE = 6;

    private MapBenchmark() {}

    static void run(Path scratch) throws Exception {
        Island island = new Island(1, SIZE);
        try (HotwashProcess hotwash = HotwashProcess.launch(scratch, Map.of(), "serve");
                Game game = new Game(hotwash.awaitPort())) {
            ReferenceLoad load = new ReferenceLoad(game);
            load.send(600);
            String url = "http://127.0.0.1:" + hotwash.awaitPort();
            SurveyClient survey =
                    new SurveyClient(new FeedClient(WebAddress.parse(url), ""), "reforger", "island", island);
            int pieces = 1 + 21 * 21 + 20 * 20;
            survey.answer(pieces - 1);
            long start = System.nanoTime();
            if (survey.answerAll() != 1) {
                throw new IllegalStateException("the survey did not have " + pieces + " pieces");
            }
            Measures.report("From the last piece to the stored terrain", "%.1f s", Measures.secondsSince(start));

            Api site = new Api(url);
            String id = Fingerprint.of("reforger", island).id();
            site.get("/api/maps/" + id).expect(200);
            fetchScreen(site, id, 3, 0, "");
            Measures.report(
                    "From the last piece to the whole island on screen", "%.1f s", Measures.secondsSince(start));

            List<Double> tiles = new ArrayList<>();
            for (int zoom = 4; zoom <= 8; zoom++) {
                start = System.nanoTime();
                fetchScreen(site, id, zoom, 3 << (zoom - 3), "?theme=dark");
                tiles.add(1000 * Measures.secondsSince(start) / (SCREEN_TILES_A_SIDE * SCREEN_TILES_A_SIDE));
                fetchScreen(site, id, zoom, 3 << (zoom - 3), "?scale=2");
                load.send(60);
            }
            Measures.report("A tile that is not cached", "%.0f ms", Measures.median(tiles));
            Measures.report("Peak resident memory", "%d MiB", Measures.peakMebibytes(hotwash.pid()));
            Measures.report(
                    "The terrain's file",
                    "%.1f MB, with %d buildings",
                    site.get("/api/maps/" + id + "/download").body().length / 1e6,
                    island.buildings().size());
        }
    }

    private static void fetchScreen(Api site, String id, int zoom, int first, String query) throws IOException {
        for (int x = first; x < first + SCREEN_TILES_A_SIDE; x++) {
            for (int y = first; y < first + SCREEN_TILES_A_SIDE; y++) {
                site.get("/api/maps/%s/tiles/%d/%d/%d%s".formatted(id, zoom, x, y, query))
                        .expect(200);
            }
        }
    }
}
