package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hotwash.app.OpenLibrary;
import org.hotwash.export.ExportFormat;
import org.hotwash.export.format.ExportInput;
import org.hotwash.library.DebriefCache;
import org.hotwash.messages.Wording;
import org.hotwash.mission.RecordingId;
import org.hotwash.recording.PackageReader;
import org.hotwash.review.NoteStore;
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
            return open.library().open(open.find(idOrPath, warning -> Terminal.warn(command, warning)), true);
        }
    }

    /** Makes an output of the recording, with its debrief, notes and maps. */
    static void write(String idOrPath, CommandSpec command, ExportFormat output, OutputFile destination)
            throws IOException {
        Settings settings = SettingFlags.read(command);
        Atlas atlas = new Atlas(settings.mapsFolder());
        Path scratch = Path.of(System.getProperty("java.io.tmpdir"));
        ExportFormat.Options options = new ExportFormat.Options(settings.publicAddress(), Wording.ENGLISH, scratch);
        if (isFile(idOrPath, settings)) {
            try (ExportInput input = ExportInput.of(Path.of(idOrPath), atlas, settings.get(Settings.HIDE_KILLS))) {
                destination.write(input, output, options);
            }
            return;
        }
        try (OpenLibrary open = OpenLibrary.existing(settings);
                ExportInput input = ExportInput.of(
                        open.find(idOrPath, warning -> Terminal.warn(command, warning)),
                        open.library(),
                        new DebriefCache(open.library(), atlas, settings, new NoteStore(open.library())::placeNames),
                        atlas)) {
            destination.write(input, output, options);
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
