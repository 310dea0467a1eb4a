package org.hotwash.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hotwash.testing.HotwashProcess;

/** What it takes to add each source of ground, from the command's start to its end. */
final class GroundBenchmark {
    private GroundBenchmark() {}

    static void run(Path scratch, List<Path> sources) throws Exception {
        for (Path source : sources) {
            long start = System.nanoTime();
            long peak;
            try (HotwashProcess hotwash = HotwashProcess.launch(scratch, Map.of(), "maps", "add", source.toString())) {
                peak = Measures.peakUntilSuccess(hotwash);
            }
            Measures.report(source.getFileName().toString(), "%.1f s, %d MiB", Measures.secondsSince(start), peak);
        }
    }
}
