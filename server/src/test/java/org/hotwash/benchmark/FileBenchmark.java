package org.hotwash.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.testing.Cli;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.PackageSizes;
import org.hotwash.testing.Recorded;

/** The size of the package that a real OCAP file gives. */
final class FileBenchmark {
    private FileBenchmark() {}

    static void run(Path scratch, Path file) throws Exception {
        String name = file.getFileName().toString().replace(".json.gz", "");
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
