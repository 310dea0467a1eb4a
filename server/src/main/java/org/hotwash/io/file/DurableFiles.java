package org.hotwash.io.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** Changes to files that a crash or a power cut leaves either done or not done. */
public final class DurableFiles {
    /** Ends the name of a file that is still being written. Any found at start-up is left over from a crash. */
    public static final String DRAFT_SUFFIX = ".draft";

    private DurableFiles() {}

    /** Syncs a finished draft and renames it over the target, which must be on the same disk. */
    public static void commit(Path draft, Path target) throws IOException {
        try (FileChannel channel = BusyFileRetry.HERE.with(() -> FileChannel.open(draft, StandardOpenOption.WRITE))) {
            channel.force(true);
        }
        BusyFileRetry.HERE.with(
                () -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING));
        syncFolderOf(target);
    }

    /** For a file that another thread or program may be reading. False if there was none. */
    public static boolean delete(Path file) throws IOException {
        return BusyFileRetry.HERE.with(() -> Files.deleteIfExists(file));
    }

    public static void write(Path target, byte[] content) throws IOException {
        replace(target, draft -> Files.write(draft, content));
    }

    /** The writer is given a draft to make. If it fails or makes none, the target stays as it was. */
    public static void replace(Path target, IOConsumer<Path> writer) throws IOException {
        Path draft = draftOf(target);
        try {
            Files.deleteIfExists(draft);
            writer.accept(draft);
            if (Files.exists(draft)) {
                commit(draft, target);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    public static Path draftOf(Path target) {
        return target.resolveSibling(target.getFileName() + DRAFT_SUFFIX);
    }

    public static void deleteDrafts(Path folder) throws IOException {
        for (Path draft : list(folder, "*" + DRAFT_SUFFIX)) {
            Files.deleteIfExists(draft);
        }
    }

    /** For a scratch folder of our own. It follows no links, and deletes all that it can before it fails. */
    public static void deleteTree(Path folder) throws IOException {
        List<IOException> failures = new ArrayList<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                try {
                    Files.deleteIfExists(path);
                } catch (IOException inUse) {
                    failures.add(inUse);
                }
            }
        }
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
    }

    /** The folder's entries that match a glob, in order of name. */
    public static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            entries.forEach(found::add);
        }
        Collections.sort(found);
        return found;
    }

    /** Makes a file's creation or renaming durable. */
    public static void syncFolderOf(Path file) {
        try (FileChannel folder = FileChannel.open(file.toAbsolutePath().getParent())) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder as a file; NTFS journals its names by itself.
        }
    }
}
