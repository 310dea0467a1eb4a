package org.hotwash.benchmark;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.zip.GZIPInputStream;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.PackageSizes;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.StandInOcap;

/** Memory, ingest and the time from a mission's end to its upload, through the launcher, on the reference load. */
final class RecordingBenchmark {
    private static final int WARM_UP_FRAMES = 3_600;

    private RecordingBenchmark() {}

    static void run(Path scratch) throws Exception {
        record(scratch.resolve("reference"), ReferenceLoad.FRAMES, "4h", "");
        record(scratch.resolve("whole"), 10 * ReferenceLoad.FRAMES, "0", ", 20 hours as one recording");
    }

    private static void record(Path folder, int frames, String maxDuration, String variant) throws Exception {
        try (StandInOcap ocap = new StandInOcap();
                HotwashProcess hotwash =
                        HotwashProcess.launch(folder, ocap.settings(), "serve", "--max-duration", maxDuration);
                Game game = new Game(hotwash.awaitPort())) {
            ReferenceLoad load = new ReferenceLoad(game);
            load.send(WARM_UP_FRAMES);
            Duration warm = Measures.cpuTime(hotwash.pid());
            load.send(frames - WARM_UP_FRAMES);
            double cpuMs = Measures.cpuTime(hotwash.pid()).minus(warm).toNanos() / 1e6 / (frames - WARM_UP_FRAMES);
            long endedAt = System.nanoTime();
            game.end();
            StandInOcap.Upload upload = ocap.awaitUpload(1);
            double seconds = (upload.arrivedAtNanos() - endedAt) / 1e9;

            Measures.report("Peak resident memory" + variant, "%d MiB", Measures.peakMebibytes(hotwash.pid()));
            Measures.report("Ingest, warm" + variant, "%.2f ms of CPU a frame", cpuMs);
            if (frames == ReferenceLoad.FRAMES) {
                double gzip = gzipSeconds(upload.file(), folder.resolve("export.json"));
                Measures.report(
                        "From end to the upload's arrival",
                        "%.1f s, %.2f times gzip -6 (%.1f s)",
                        seconds,
                        seconds / gzip,
                        gzip);
                Measures.report("Manifest, entities, names and largest chunk", "%d kB", firstFrameBytes(folder) / 1000);
            }
        }
    }

    private static double gzipSeconds(byte[] gzipped, Path json) throws Exception {
        Files.copy(new GZIPInputStream(new ByteArrayInputStream(gzipped)), json);
        long start = System.nanoTime();
        new ProcessBuilder("gzip", "-6", "-c", json.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        return Measures.secondsSince(start);
    }

    private static long firstFrameBytes(Path folder) throws IOException {
        return PackageSizes.firstFrameBytes(
                Recorded.packagesIn(folder.resolve("data")).get(0));
    }
}
