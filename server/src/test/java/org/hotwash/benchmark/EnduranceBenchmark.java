package org.hotwash.benchmark;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageVerifier;
import org.hotwash.recording.Series;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.Recorded;

/** A whole day of the reference load from one server, sent at full speed. */
final class EnduranceBenchmark {
    private static final int PARTS = 6;
    private static final int FRAMES_A_PART = 4 * 3_600;

    private EnduranceBenchmark() {}

    static void run(Path scratch) throws Exception {
        try (HotwashProcess hotwash = HotwashProcess.launch(scratch, Map.of(), "serve");
                Game game = new Game(hotwash.awaitPort())) {
            ReferenceLoad load = new ReferenceLoad(game);
            List<Long> peaks = new ArrayList<>();
            for (int part = 0; part < PARTS; part++) {
                load.send(FRAMES_A_PART);
                peaks.add(Measures.peakMebibytes(hotwash.pid()));
            }
            game.end();
            Path data = scratch.resolve("data");
            Eventually.until("every part", () -> Recorded.packagesIn(data).size() >= PARTS);
            peaks.add(Measures.peakMebibytes(hotwash.pid()));
            Measures.report("Peak resident memory after each 4 hours, and at the end", "%s MiB", peaks);

            List<Manifest> parts = new ArrayList<>();
            for (Path file : Recorded.packagesIn(data)) {
                parts.add(PackageVerifier.verify(file));
            }
            parts.sort(Comparator.comparingInt(Manifest::part));
            long joins = IntStream.range(1, parts.size())
                    .filter(next -> join(parts.get(next - 1), parts.get(next)))
                    .count();
            long rows =
                    parts.stream().mapToLong(part -> part.count(Series.TRACKS)).sum();
            Measures.report(
                    "Parts; joins without a gap; rows of those sent",
                    "%d; %d; %d of %d",
                    parts.size(),
                    joins,
                    rows,
                    (long) ReferenceLoad.COUNT * PARTS * FRAMES_A_PART);
        }
    }

    /** Each part's clock starts at 0, so they are compared by the time of day. */
    private static boolean join(Manifest first, Manifest second) {
        List<Manifest.Block> before = first.blocksOf(Series.TRACKS);
        Instant lastFrame = first.mission()
                .startedAt()
                .plusMillis(before.get(before.size() - 1).lastMs());
        Instant nextFrame = second.mission()
                .startedAt()
                .plusMillis(second.blocksOf(Series.TRACKS).get(0).firstMs());
        return second.previous().equals(first.id()) && nextFrame.equals(lastFrame.plusSeconds(1));
    }
}
