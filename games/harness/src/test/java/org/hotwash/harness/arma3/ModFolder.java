package org.hotwash.harness.arma3;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The extension as installed on a game server: the library, with its settings and its spool beside it. */
final class ModFolder {
    final ExtensionBuild flavour;
    final Path path;
    final Path library;

    ModFolder(Path parent, ExtensionBuild flavour) throws IOException {
        this.flavour = flavour;
        path = Files.createDirectories(parent.resolve("@hotwash"));
        Path built = flavour.library();
        library = path.resolve(built.getFileName());
        if (!Files.exists(library)) {
            Files.copy(built, library);
        }
    }

    Path settings() {
        return path.resolve("settings.conf");
    }

    /** Further settings are lines of the file. There is no survey unless they ask for one. */
    ModFolder sendingTo(String url, String... more) throws IOException {
        Files.writeString(settings(), "HOTWASH_URL=" + url + "\nHOTWASH_SURVEY=false\n" + String.join("\n", more));
        return this;
    }

    /** That of the first game server to start. */
    Path spool() {
        return path.resolve("spool/1");
    }

    List<Path> spooled() {
        return Stream.of(spool().toFile().list())
                .filter(name -> name.endsWith(".batch"))
                .sorted()
                .map(spool()::resolve)
                .toList();
    }
}
