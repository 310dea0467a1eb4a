package org.hotwash.terrain.imagery;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.hotwash.testing.Cli;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Adds maps as a user does, and reads them as a server that was already running does. */
abstract class WithMaps {
    @TempDir
    Path sources;

    @TempDir
    Path data;

    ImageryMaps imagery;

    @BeforeEach
    void open() {
        imagery = new ImageryMaps(data.resolve("maps"));
        assertThat(imagery.all()).isEmpty();
    }

    Cli run(Path source, Object... flags) {
        return Cli.run(Stream.concat(Stream.of("maps", "add", source, "--data", data), Stream.of(flags))
                .toArray());
    }

    /** The first map that it adds. */
    ImageryMap add(Path source, Object... flags) {
        Cli result = run(source, flags);
        assertThat(result.exitCode()).as(result.err()).isZero();
        return imagery.find(result.out().lines().findFirst().orElseThrow()).orElseThrow();
    }

    /** Why it is refused. It must leave nothing behind. */
    String refusal(Path source, Object... flags) {
        Cli result = run(source, flags);
        assertThat(result.exitCode()).as(result.err()).isEqualTo(1);
        assertThat(data.resolve("maps/imagery").toFile().list()).isNullOrEmpty();
        return result.err();
    }
}
