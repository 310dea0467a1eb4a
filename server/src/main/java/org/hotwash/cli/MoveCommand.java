package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.hotwash.access.CredentialFile;
import org.hotwash.settings.BadSettingException;
import org.hotwash.settings.Settings;
import org.hotwash.storage.FolderLock;
import org.hotwash.storage.FolderStore;
import org.hotwash.storage.Mirror;
import org.hotwash.storage.Stamp;
import org.hotwash.storage.Store;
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

    private boolean differs;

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
        FolderLock stopped = FolderLock.acquire(data, "Stop it first, so that nothing is left behind.");
        try (stopped;
                OpenLibrary target = OpenLibrary.of(settings)) {
            Store local = new FolderStore(settings.archiveFolder());
            // What hides a recording must be there before the recording is, since other nodes may be running.
            List<String> names = local.list().keySet().stream()
                    .sorted(Comparator.comparing(name -> !name.endsWith(".json")))
                    .toList();
            int copied = copy(local, target.library().archive(), names)
                    + copy(new FolderStore(data), target.stores().root(), List.of(CredentialFile.NAME));
            for (Mirror mirror : target.stores().mapMirrors()) {
                mirror.sync();
            }
            int recordings = target.scan(false, complaint -> Terminal.warn(command, complaint));
            command.commandLine()
                    .getOut()
                    .printf(
                            "Copied %d files and the maps. The library in %s has %d recordings.%n",
                            copied, target.stores().root().placeOf(""), recordings);
            command.commandLine()
                    .getErr()
                    .println(
                            differs
                                    ? "Some files differ, so keep " + data
                                            + ". To use this machine's, delete them from the bucket and run this again."
                                    : "Once you have seen them on the site, " + settings.archiveFolder() + " can go.");
        }
        return differs ? 1 : 0;
    }

    /** What the bucket has already is kept, since it may have been edited there. */
    private int copy(Store from, Store to, List<String> names) throws IOException {
        Map<String, Stamp> present = to.list();
        int copied = 0;
        try (ShareBar bar = new ShareBar(command)) {
            for (int index = 0; index < names.size(); index++) {
                String name = names.get(index);
                Stamp stamp = from.stampOf(name);
                if (stamp.equals(Stamp.ABSENT)) {
                    continue;
                } else if (!present.containsKey(name)) {
                    to.copyIn(from.fileOf(name, stamp), name);
                    copied++;
                } else if (name.endsWith(".json")
                        ? !Arrays.equals(
                                from.read(name).orElse(null), to.read(name).orElse(null))
                        : present.get(name).bytes() != stamp.bytes()) {
                    differs = true;
                    Terminal.warn(
                            command,
                            to.placeOf(name) + " differs from " + from.placeOf(name) + ", and is kept as it is");
                }
                bar.show("Copying", (index + 1.0) / names.size());
            }
        }
        return copied;
    }
}
