package org.hotwash.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import org.hotwash.simulator.staging.Examination;

/** How many staged movements and mistakes the debrief finds, and how many of those that it tells are false. */
final class StoryBenchmark {
    private static final int FIRST_SEED = 10_000;
    private static final int SEEDS = 180;

    private StoryBenchmark() {}

    static void run(Path scratch) throws IOException {
        Examination examination = new Examination();
        for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            examination.examine(seed, scratch);
        }
        examination.faults().forEach(System.out::println);
        examination.byKind().forEach(StoryBenchmark::report);
        examination.byRecording().forEach(StoryBenchmark::report);
        report("all", examination.total());
    }

    private static void report(String what, Examination.Score score) {
        Measures.report(
                what,
                "%.1f%% of %d found, %.1f%% of %d false",
                100 * score.shareFound(),
                score.staged(),
                100 * score.shareInvented(),
                score.told());
    }
}
