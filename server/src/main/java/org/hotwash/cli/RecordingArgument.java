package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hotwash.library.PackageStore;
import org.hotwash.settings.Settings;

/** Finds the package that a command's argument names. */
final class RecordingArgument {
    static final String HELP = "A recording's id, or the path of a package.";

    private RecordingArgument() {}

    static Path locate(String idOrPath, Settings settings) throws IOException {
        Path path = Path.of(idOrPath);
        if (Files.exists(path)) {
            return path;
        }
        return new PackageStore(settings.archiveFolder())
                .find(idOrPath)
                .orElseThrow(() -> new IOException(
                        idOrPath + " is neither a file nor the id of a recording in " + settings.archiveFolder()));
    }
}
