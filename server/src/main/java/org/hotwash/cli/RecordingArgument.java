package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hotwash.archive.PackageReader;
import org.hotwash.mission.RecordingId;
import org.hotwash.settings.Settings;
import picocli.CommandLine.Model.CommandSpec;

/** Opens the package that a command's argument names. */
final class RecordingArgument {
    static final String HELP = "A recording's id, or the path of a package.";

    private RecordingArgument() {}

    static PackageReader open(String idOrPath, CommandSpec command) throws IOException {
        Settings settings = SettingFlags.read(command);
        Path path = Path.of(idOrPath);
        if (Files.exists(path)) {
            return PackageReader.open(path);
        } else if (!RecordingId.isWellFormed(idOrPath)) {
            throw new IOException(
                    idOrPath + " is neither a file nor the id of a recording in " + settings.archiveFolder());
        }
        try (OpenLibrary open = OpenLibrary.existing(settings)) {
            return open.library().open(open.find(idOrPath, command), true);
        }
    }
}
