package org.hotwash.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.testing.Cli;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.PackageSizes;
import org.hotwash.testing.Recorded;

/** What importing a real OCAP file costs, and the size of the package that it gives. */
final class FileBenchmark {
    private static final int ROUNDS = 5;

    private FileBenchmark() {}

    static void run(Path scratch, Path file) throws Exception {
        String name = file.getFileName().toString().replace(".json.gz", "");
        importThroughLauncher(scratch.resolve("imported-" + name), name, file);
        compareWithTokenising(scratch.resolve(name + ".zip"), name, file);
        if (name.startsWith("match")) {
            feed(scratch, name, file);
        }
    }

    private static void importThroughLauncher(Path folder, String name, Path file) throws Exception {
        long start = System.nanoTime();
        long peak = 0;
        try (HotwashProcess hotwash = HotwashProcess.launch(folder, Map.of(), "import", file.toString())) {
            while (hotwash.isAlive()) {
                peak = Math.max(peak, Measures.peakMebibytes(hotwash.pid()));
                Thread.sleep(10);
            }
            assertThat(hotwash.awaitExit()).as(hotwash.output()).isZero();
        }
        Measures.report(name + ", hotwash import", "%.1f s, %d MiB", Measures.secondsSince(start), peak);
        report(name + ", imported", Recorded.packagesIn(folder.resolve("data")).get(0), file);
    }

    /** Both run warm in this process, and take turns. */
    private static void compareWithTokenising(Path packageFile, String name, Path file) throws IOException {
        List<Double> tokenising = new ArrayList<>();
        List<Double> importing = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            try (JsonParser parser =
                    new JsonFactory().createParser(new GZIPInputStream(Files.newInputStream(file), 1 << 16))) {
                while (parser.nextToken() != null) {
                    parser.skipChildren();
                }
            }
            tokenising.add(Measures.secondsSince(start));
            start = System.nanoTime();
            try (InputStream in = Files.newInputStream(file)) {
                OcapImport.toPackage(in, Instant.EPOCH, packageFile);
            }
            importing.add(Measures.secondsSince(start));
            Files.delete(packageFile);
        }
        double floor = Measures.median(tokenising);
        double seconds = Measures.median(importing);
        Measures.report(
                name + ", converted warm", "%.2f s, %.1f times tokenising (%.2f s)", seconds, seconds / floor, floor);
    }

    private static void feed(Path scratch, String name, Path file) throws Exception {
        try (HotwashProcess hotwash = HotwashProcess.launch(scratch.resolve("fed-" + name), Map.of(), "serve")) {
            String receiver = "http://127.0.0.1:" + hotwash.awaitPort();
            assertThat(Cli.run("replay", file, "--baseline", "--to", receiver).exitCode())
                    .isZero();
            hotwash.awaitOutput("Mission packaged");
            report(
                    name + ", through the baseline feed",
                    Recorded.packagesIn(scratch.resolve("fed-" + name + "/data"))
                            .get(0),
                    file);
        }
    }

    private static void report(String what, Path packageFile, Path source) throws IOException {
        Measures.report(
                what,
                "%d kB, %.3f of the file; %d kB for any moment",
                Files.size(packageFile) / 1000,
                (double) Files.size(packageFile) / Files.size(source),
                PackageSizes.firstFrameBytes(packageFile) / 1000);
    }
}
