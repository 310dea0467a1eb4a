package org.hotwash.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hotwash.testing.Cli;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands on the package of a {@link Skirmish}. */
abstract class WithSkirmish {
    @TempDir
    Path folder;

    Path skirmish;

    @BeforeEach
    void writePackage() throws IOException {
        skirmish = Skirmish.write(folder);
    }

    /** Gives the file that the command wrote. */
    Path make(String command, Object recording, String fileName, String... options) {
        Path file = folder.resolve(fileName);
        List<Object> arguments =
                new ArrayList<>(List.of(command, recording, "--data", folder.resolve("data"), "-o", file));
        arguments.addAll(List.of(options));
        Cli.succeed(arguments.toArray());
        return file;
    }

    Path export(String format, String... options) {
        return make(
                "export",
                skirmish,
                "out",
                Stream.concat(Stream.of("--format", format), Stream.of(options)).toArray(String[]::new));
    }
}
