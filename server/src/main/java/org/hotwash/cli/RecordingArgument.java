package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hotwash.archive.PackageReader;
import org.hotwash.debrief.Debriefs;
import org.hotwash.export.Dossier;
import org.hotwash.export.Output;
import org.hotwash.mission.RecordingId;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.atlas.Atlas;
import picocli.CommandLine.Model.CommandSpec;

/** Opens the package that a command's argument names. */
final class RecordingArgument {
    static final String HELP = "A recording's id, or the path of a package.";

    private RecordingArgument() {}

    static PackageReader open(String idOrPath, CommandSpec command) throws IOException {
        Settings settings = SettingFlags.read(command);
        if (isFile(idOrPath, settings)) {
            return PackageReader.open(Path.of(idOrPath));
        }
        try (OpenLibrary open = OpenLibrary.existing(settings)) {
            return open.library().open(open.find(idOrPath, Terminal.warnings(command)), true);
        }
    }

    /** Makes an output of the recording, with its debrief, notes and maps. */
    static void write(String idOrPath, CommandSpec command, Output output, Destination destination) throws IOException {
        Settings settings = SettingFlags.read(command);
        Atlas atlas = new Atlas(settings.mapsFolder());
        if (isFile(idOrPath, settings)) {
            try (Dossier dossier = Dossier.of(Path.of(idOrPath), atlas, settings.get(Settings.HIDE_KILLS))) {
                destination.write(dossier, output);
            }
            return;
        }
        try (OpenLibrary open = OpenLibrary.existing(settings);
                Dossier dossier = Dossier.of(
                        open.find(idOrPath, Terminal.warnings(command)),
                        open.library(),
                        new Debriefs(open.library(), atlas, settings),
                        atlas)) {
            destination.write(dossier, output);
        }
    }

    private static boolean isFile(String idOrPath, Settings settings) throws IOException {
        boolean exists = Files.exists(Path.of(idOrPath));
        if (!exists && !RecordingId.isWellFormed(idOrPath)) {
            throw new IOException(
                    idOrPath + " is neither a file nor the id of a recording in " + settings.archiveFolder());
        }
        return exists;
    }
}
