package org.hotwash.app;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.function.Consumer;
import org.hotwash.io.database.Database;
import org.hotwash.io.file.DiskReserve;
import org.hotwash.io.file.Store;
import org.hotwash.io.log.Failures;
import org.hotwash.library.ArchiveScanner;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.library.OcapSite;
import org.hotwash.settings.Settings;
import org.slf4j.LoggerFactory;

/** The library that the settings name, for as long as a command or the server needs it. */
public record OpenLibrary(Stores stores, Database database, Library library) implements Closeable {
    public static OpenLibrary of(Settings settings) throws IOException {
        Stores stores = Stores.of(settings);
        try {
            Database database = stores.database();
            Store archive = stores.archive();
            archive.draftFolder();
            if (!settings.isSet(Settings.HIDE_KILLS) && ocapHidKills(archive)) {
                settings.inherit(Settings.HIDE_KILLS, "true", archive.placeOf(OcapSite.FILE));
            }
            DiskReserve reserve = stores.reserve();
            reserve.fill();
            return new OpenLibrary(
                    stores,
                    database,
                    new Library(
                            archive,
                            database,
                            reserve,
                            settings.get(Settings.MIN_DURATION),
                            settings.get(Settings.HIDE_KILLS)));
        } catch (IOException | RuntimeException failure) {
            stores.close();
            throw failure;
        }
    }

    private static boolean ocapHidKills(Store archive) {
        try {
            return OcapSite.read(archive).hideKills();
        } catch (IOException unknown) {
            LoggerFactory.getLogger(OpenLibrary.class)
                    .warn("Kill counts are hidden until the next start, to be safe: {}", Failures.describe(unknown));
            return true;
        }
    }

    /** For a command that adds nothing, and so should not leave an empty library in the wrong folder. */
    public static OpenLibrary existing(Settings settings) throws IOException {
        if (!settings.isSet(Settings.S3_URL) && !Files.isDirectory(settings.archiveFolder())) {
            throw new IOException("there is no library in " + settings.archiveFolder()
                    + ". Name the data folder with --data or HOTWASH_DATA");
        }
        return of(settings);
    }

    /** Takes in what has changed in the archive, as a running server does. Gives the number of recordings. */
    public int scan(boolean readEverything, Consumer<String> complaints) throws IOException {
        return new ArchiveScanner(library, complaints).scan(readEverything);
    }

    public Entry find(String id, Consumer<String> complaints) throws IOException {
        if (library.findStored(id).isEmpty()) {
            scan(false, complaints);
        }
        return library.catalog()
                .find(id)
                .orElseThrow(() -> new IOException("there is no recording " + id + ". hotwash list shows the ids"));
    }

    @Override
    public void close() {
        stores.close();
    }
}
