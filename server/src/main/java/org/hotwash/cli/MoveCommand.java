package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.hotwash.access.CredentialFile;
import org.hotwash.app.OpenLibrary;
import org.hotwash.cluster.FolderMirror;
import org.hotwash.cluster.StoreCopy;
import org.hotwash.io.file.FolderLock;
import org.hotwash.io.file.FolderStore;
import org.hotwash.settings.BadSettingException;
import org.hotwash.settings.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "move",
        description =
                "Copies this machine's library into the database and the bucket that the settings name. It deletes nothing, and can be run again.",
        modelTransformer = SettingFlags.Folders.class)
final class MoveCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        Settings settings = SettingFlags.read(command);
        if (!settings.isSet(Settings.S3_URL)) {
            throw new BadSettingException(
                    "HOTWASH_S3_URL (--s3-url): expected the bucket to move to. DATABASE_URL alone needs no move, since the catalog is rebuilt from the archive");
        } else if (!Files.isDirectory(settings.archiveFolder())) {
            throw new IOException("there is no library in " + settings.archiveFolder()
                    + ". Name the data folder with --data or HOTWASH_DATA");
        }
        Path data = settings.get(Settings.DATA);
        StoreCopy copy = new StoreCopy(Terminal.warnings(command));
        FolderLock stopped = FolderLock.acquire(data, "Stop it first, so that nothing is left behind.");
        try (stopped;
                OpenLibrary target = OpenLibrary.of(settings)) {
            try (FractionBar bar = new FractionBar(command)) {
                copy.archive(
                        new FolderStore(settings.archiveFolder()),
                        target.library().archive(),
                        share -> bar.show("Copying", share));
            }
            copy.file(new FolderStore(data), target.stores().root(), CredentialFile.NAME);
            for (FolderMirror mirror : target.stores().mapMirrors()) {
                mirror.sync();
            }
            int recordings = target.scan(false, Terminal.warnings(command));
            command.commandLine()
                    .getOut()
                    .printf(
                            "Copied %d files and the maps. The library in %s has %d recordings.%n",
                            copy.copied(), target.stores().root().placeOf(""), recordings);
            command.commandLine()
                    .getErr()
                    .println(
                            copy.hasConflicts()
                                    ? "Some files differ, so keep " + data
                                            + ". To use this machine's, delete them from the bucket and run this again."
                                    : "Once you have seen them on the site, " + settings.archiveFolder() + " can go.");
        }
        return copy.hasConflicts() ? 1 : 0;
    }
}
