package org.hotwash.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Real recordings and independent checks, which lie beside the checkout where they are available. */
public final class Shared {
    private static final Path FOLDER = Checkout.ROOT
            .resolve(System.getProperty("hotwash.shared", "../shared"))
            .normalize();

    private Shared() {}

    /** Skips the test if the file is absent. */
    public static Path file(String relative) {
        Path file = FOLDER.resolve(relative);
        assumeTrue(Files.exists(file), file + " is not present");
        return file;
    }

    public static Path recording(String name) {
        return file("data/recordings/" + name + ".json.gz");
    }

    /** Runs one of the checks, and fails with its output unless it succeeds. */
    public static String check(String script, Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of("python3", "-B", file("checks/" + script).toString()));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
