package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hotwash.access.CredentialFile;
import org.hotwash.app.OpenLibrary;
import org.hotwash.cluster.FolderMirror;
import org.hotwash.cluster.StoreCopy;
import org.hotwash.io.file.FolderLock;
import org.hotwash.io.file.FolderStore;
import org.hotwash.settings.BadSettingException;
import org.hotwash.settings.Settings;
import picocli.CommandLine.Command;

@Command(
        name = "move",
        description =
                "Copies this machine's library into the database and the bucket that the settings name. It deletes nothing, and can be run again.")
final class MoveCommand extends LibraryCommand {
    @Override
    void run() throws IOException {
        Settings settings = settings();
        if (!settings.isSet(Settings.S3_URL)) {
            throw new BadSettingException(
                    "HOTWASH_S3_URL (--s3-url): expected the bucket to move to. DATABASE_URL alone needs no move, since the catalog is rebuilt from the archive");
        } else if (!Files.isDirectory(settings.archiveFolder())) {
            throw new IOException("there is no library in " + settings.archiveFolder()
                    + ". Name the data folder with --data or HOTWASH_DATA");
        }
        Path data = settings.get(Settings.DATA);
        StoreCopy copy = new StoreCopy(this::warn);
        FolderLock stopped = FolderLock.acquire(data, "Stop it first, so that nothing is left behind.");
        try (stopped;
                OpenLibrary target = OpenLibrary.of(settings)) {
            try (ProgressLine bar = new ProgressLine(err())) {
                copy.archive(
                        new FolderStore(settings.archiveFolder()),
                        target.library().archive(),
                        share -> bar.show("Copying", share));
            }
            copy.file(new FolderStore(data), target.stores().root(), CredentialFile.NAME);
            for (FolderMirror mirror : target.stores().mapMirrors()) {
                mirror.sync();
            }
            int recordings = target.scan(false, this::warn);
            out().printf(
                            "Copied %d files and the maps. The library in %s has %d recordings.%n",
                            copy.copied(), target.stores().root().placeOf(""), recordings);
            if (copy.hasConflicts()) {
                markFailed();
                err().println("Some files differ, so keep " + data
                        + ". To use this machine's, delete them from the bucket and run this again.");
            } else {
                err().println("Once you have seen them on the site, " + settings.archiveFolder() + " can go.");
            }
        }
    }
}
