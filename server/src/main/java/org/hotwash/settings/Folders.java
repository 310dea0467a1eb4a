package org.hotwash.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hotwash.io.log.Failures;
import org.slf4j.LoggerFactory;

/** Makes the folders that the settings name, and blames the setting if that fails. */
public final class Folders {
    private Folders() {}

    public static void createData(Settings settings) {
        create(settings.get(Settings.DATA), Settings.DATA);
    }

    public static void createTempAndArchive(Settings settings) {
        create(settings.tempFolder(), Settings.TEMP_DIR);
        create(settings.archiveFolder(), Settings.ARCHIVE_DIR);
    }

    /** A read-only archive is no reason to record nothing, since missions can wait in their journals. */
    public static void createForRecording(Settings settings) {
        create(settings.tempFolder(), Settings.TEMP_DIR);
        Path archive = settings.archiveFolder();
        if (!Files.isDirectory(archive)) {
            create(archive, Settings.ARCHIVE_DIR);
        } else if (!Files.isWritable(archive)) {
            LoggerFactory.getLogger(Folders.class)
                    .error(
                            "{} is read-only. Missions are recorded, and wait in their journals until it can be written to",
                            archive);
        }
    }

    private static void create(Path folder, Setting<Path> setting) {
        String expected = setting.name() + ": expected a folder that Hotwash can write to, but ";
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw new BadSettingException(expected + Failures.describe(failure));
        }
        if (!Files.isWritable(folder)) {
            throw new BadSettingException(expected + folder + " is read-only");
        }
    }
}
