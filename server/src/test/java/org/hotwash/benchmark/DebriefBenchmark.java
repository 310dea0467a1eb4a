package org.hotwash.benchmark;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.debrief.Analysis;
import org.hotwash.debrief.Gazetteer;
import org.hotwash.debrief.Staged;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.io.json.Json;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.testing.Recorded;

/** How long a debrief takes, and how well its engagements agree with the simulator's firefights over many seeds. */
final class DebriefBenchmark {
    private static final int ROUNDS = 7;
    private static final int SEEDS = 100;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private DebriefBenchmark() {}

    /** The files are OCAP recordings. The first is timed before the JIT has seen any debrief. */
    static void run(Path scratch, List<Path> files) throws IOException {
        for (Path file : files) {
            Path imported = scratch.resolve(file.getFileName().toString().replace(".json.gz", "") + ".zip");
            try (InputStream in = Files.newInputStream(file)) {
                OcapImport.toPackage(in, Instant.EPOCH, imported);
            }
            time(imported, scratch);
        }
        time(
                Recorded.write(
                        scratch.resolve("340-entities-2-hours.zip"),
                        GroundTruth.of(new BattleOptions(1, 300, 40, 7_200, 1, Instant.EPOCH))),
                scratch);
        sweep(
                scratch,
                SEEDS,
                BattleOptions.DEFAULT_UNITS,
                BattleOptions.DEFAULT_VEHICLES,
                BattleOptions.DEFAULT_FRAMES,
                1);
        sweep(scratch, SEEDS / 2, 48, 4, 1_800, 1);
        sweep(scratch, SEEDS / 5, 96, 10, 720, 5);
        sweep(scratch, SEEDS / 10, 300, 40, 3_600, 1);
    }

    private static void time(Path file, Path scratch) throws IOException {
        Atlas atlas = new Atlas(scratch.resolve("maps"));
        List<Double> seconds = new ArrayList<>();
        List<Double> cpu = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            long cpuAtStart = THREADS.getCurrentThreadCpuTime();
            try (PackageReader source = PackageReader.open(file)) {
                Json.bytes(Analysis.of(
                                source,
                                PackageVerdicts.of(source),
                                Gazetteer.of(atlas, source.manifest().mission(), List.of()),
                                false)
                        .debrief());
            }
            seconds.add(Measures.secondsSince(start));
            cpu.add((THREADS.getCurrentThreadCpuTime() - cpuAtStart) / 1e9);
        }
        Measures.report(
                file.getFileName().toString().replace(".zip", ", debrief"),
                "%.2f s at first, then %.2f s; of CPU, %.2f s and %.2f s",
                seconds.get(0),
                Measures.median(seconds),
                cpu.get(0),
                Measures.median(cpu));
    }

    private static void sweep(Path scratch, int seeds, int units, int vehicles, int frames, int frameSeconds)
            throws IOException {
        Staged all = Staged.NONE;
        for (int seed = 1; seed <= seeds; seed++) {
            all = all.plus(Staged.check(
                    new BattleOptions(seed, units, vehicles, frames, frameSeconds, Instant.EPOCH), scratch));
        }
        Measures.report(
                "%d seeds, %d units, %d frames of %d s".formatted(seeds, units, frames, frameSeconds),
                "%.1f%% of %d firefights found, %.1f%% of %d engagements real, counts exact",
                100 * all.shareFound(),
                all.firefights(),
                100 * all.shareReal(),
                all.engagements());
    }
}
