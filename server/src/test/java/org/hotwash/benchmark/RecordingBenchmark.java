package org.hotwash.benchmark;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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
        for (int frames : List.of(ReferenceLoad.FRAMES, 10 * ReferenceLoad.FRAMES)) {
            Path folder = scratch.resolve("recording-" + frames);
            try (StandInOcap ocap = new StandInOcap();
                    HotwashProcess hotwash = HotwashProcess.launch(folder, ocap.settings(), "serve");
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

                Measures.report(
                        "Peak resident memory, " + frames + " frames", "%d MiB", Measures.peakMebibytes(hotwash.pid()));
                Measures.report("Ingest, warm, " + frames + " frames", "%.2f ms of CPU a frame", cpuMs);
                if (frames == ReferenceLoad.FRAMES) {
                    double gzip = gzipSeconds(upload.file(), folder.resolve("export.json"));
                    Measures.report(
                            "From end to the upload's arrival",
                            "%.1f s, %.2f times gzip -6 (%.1f s)",
                            seconds,
                            seconds / gzip,
                            gzip);
                    Measures.report(
                            "Manifest, entities, names and largest chunk", "%d kB", firstFrameBytes(folder) / 1000);
                }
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
