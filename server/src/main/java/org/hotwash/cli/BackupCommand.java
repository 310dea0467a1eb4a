package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import org.hotwash.app.Stores;
import org.hotwash.app.operation.Backup;
import org.hotwash.app.operation.DataLocations;
import org.hotwash.io.file.FolderLock;
import org.hotwash.settings.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Makes a backup, or puts one back. It exits with 1 if anything is left out. */
abstract class BackupCommand extends Subcommand {
    @Parameters(paramLabel = "FOLDER", description = "Where the backup is.")
    private Path folder;

    /** Gives what to print. */
    abstract String transfer(Settings settings, DataLocations data, Path backup, Backup.Listener listener)
            throws IOException;

    @Command(
            name = "backup",
            description =
                    "Copies recordings, notes, maps, keys and running missions to a folder, while Hotwash runs. Run again, it copies only what has changed.",
            modelTransformer = SettingFlags.Everything.class)
    static final class Make extends BackupCommand {
        @Override
        String transfer(Settings settings, DataLocations data, Path backup, Backup.Listener listener)
                throws IOException {
            if (data.archive().list().isEmpty() && !Files.isDirectory(data.temp())) {
                throw new IOException("there is no library in " + data.archive().placeOf("")
                        + ". Name the data folder with --data or HOTWASH_DATA");
            }
            return "Copied " + Backup.make(data, backup, listener) + " files to " + backup;
        }
    }

    @Command(
            name = "restore",
            description = "Puts a backup into empty folders, or an empty bucket. Hotwash must be stopped.",
            modelTransformer = SettingFlags.Everything.class)
    static final class Restore extends BackupCommand {
        @Override
        String transfer(Settings settings, DataLocations data, Path backup, Backup.Listener listener)
                throws IOException {
            FolderLock stopped = FolderLock.acquire(settings.get(Settings.DATA), "Stop it first.");
            try (stopped) {
                return "Restored the backup of "
                        + Backup.restore(backup, data, listener).truncatedTo(ChronoUnit.SECONDS)
                        + ". Hotwash lists the recordings as it starts";
            }
        }
    }

    @Override
    void run() throws IOException {
        Settings settings = settings();
        String outcome;
        try (Stores stores = Stores.of(settings);
                ProgressLine bar = new ProgressLine(err())) {
            outcome = transfer(settings, stores.dataLocations(), folder, new Backup.Listener() {
                @Override
                public void progress(double share) {
                    bar.show("Copying", share);
                }

                @Override
                public void problem(String problem) {

                    complain(problem);
                }
            });
        }
        out().println(Terminal.plain(outcome));
    }
}
