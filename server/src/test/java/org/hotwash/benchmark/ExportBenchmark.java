package org.hotwash.benchmark;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.testing.HotwashProcess;

/** What each report and export of an OCAP recording costs as a command, from the JVM's start to its end. */
final class ExportBenchmark {
    private static final List<String> OUTPUTS =
            List.of("export html", "export csv", "export geojson", "export acmi", "report html", "report markdown");

    private ExportBenchmark() {}

    static void run(Path scratch, Path file) throws Exception {
        String name = file.getFileName().toString().replace(".json.gz", "");
        Path recording = scratch.resolve(name + "-to-export.zip");
        try (InputStream in = Files.newInputStream(file)) {
            OcapImport.toPackage(in, Instant.EPOCH, recording);
        }
        for (String output : OUTPUTS) {
            String[] words = output.split(" ", -1);
            Path folder = scratch.resolve(name + "-" + words[0] + "-" + words[1]);
            long start = System.nanoTime();
            long peak;
            try (HotwashProcess hotwash = HotwashProcess.launch(
                    folder, Map.of(), words[0], recording.toString(), "--format", words[1], "-o", "out")) {
                peak = Measures.peakUntilSuccess(hotwash);
            }
            Measures.report(
                    name + ", " + output,
                    "%.1f s, %d MiB, %d kB",
                    Measures.secondsSince(start),
                    peak,
                    Files.size(folder.resolve("out")) / 1000);
        }
    }
}
