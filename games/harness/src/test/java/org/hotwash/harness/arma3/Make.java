package org.hotwash.harness.arma3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.io.file.SharedLock;
import org.hotwash.testing.Checkout;

/** Has the mod's Makefile make what a test needs. */
final class Make {
    static final Path SOURCES = Checkout.ROOT.resolve("games/arma3");
    static final String WINDOWS_COMPILER = "x86_64-w64-mingw32-gcc";

    /** Debian keeps Wine's 64-bit loader off the path. */
    private static final String SEARCHED = System.getenv("PATH") + File.pathSeparator + "/usr/lib/wine";

    private Make() {}

    /** Without the tool a test is skipped, except in CI. */
    static String tool(String name) {
        Optional<Path> found = Stream.of(SEARCHED.split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), name + " is not installed");
        return found.orElseThrow(() -> new AssertionError(name + " is not installed"))
                .toString();
    }

    /** Takes a path within {@code target}. Tests in other JVMs wait their turn. */
    static Path make(String product) throws IOException {
        tool("gcc");
        SharedLock.ofFile(Path.of("target/make.lock"))
                .holding(() -> run(new ProcessBuilder(tool("make"), "target/" + product).directory(SOURCES.toFile())));
        return SOURCES.resolve("target").resolve(product);
    }

    /** Gives the command's output, and fails with it unless the command succeeds. */
    static String run(ProcessBuilder command) throws IOException {
        Process process = command.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
