package org.hotwash.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hotwash.storage.Failures;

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
