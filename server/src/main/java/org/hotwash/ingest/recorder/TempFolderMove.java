package org.hotwash.ingest.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.FolderLock;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings the journals along when the temp folder's setting changes, so that no running mission is left behind. */
public final class TempFolderMove {
    private static final Logger LOG = LoggerFactory.getLogger(TempFolderMove.class);

    private TempFolderMove() {}

    /** The caller must hold the locks of both folders. */
    @SuppressWarnings("try") // The lock is only held.
    public static void follow(Path dataFolder, Path tempFolder) throws IOException {
        Path note = dataFolder.resolve("temp-folder.txt");
        Path data = dataFolder.toRealPath();
        Path temp = tempFolder.toRealPath();
        // Relative where it can be, so that a copy of the data folder does not take the original's journals.
        String here = (temp.startsWith(data) ? data.relativize(temp) : temp).toString();
        String before = Files.exists(note) ? Files.readString(note) : null;
        if (here.equals(before)) {
            return;
        }
        Path old = before == null ? temp : data.resolve(before);
        if (Files.isDirectory(old)
                && !Files.isSameFile(old, temp)
                && !SessionFolder.all(old).isEmpty()) {
            try (FolderLock unused = Files.isSameFile(old, data)
                    ? null
                    : FolderLock.acquire(
                            old,
                            "It is the former temp folder of this one. Stop that process, or delete " + note + ".")) {
                for (Path session : SessionFolder.all(old)) {
                    move(session, temp.resolve(session.getFileName()));
                }
            }
            LOG.info("Moved the journals from {} to {}", old, temp);
        }
        DurableFiles.write(note, here.getBytes(UTF_8));
    }

    /** By copying, since the folders may be on different disks. After a crash it is simply done again. */
    private static void move(Path session, Path target) throws IOException {
        Files.createDirectories(target);
        for (Path journal : DurableFiles.list(session, "*" + Part.SUFFIX)) {
            Path copy = target.resolve(journal.getFileName());
            if (!Files.exists(copy)) {
                DurableFiles.replace(copy, draft -> Files.copy(journal, draft));
            }
        }
        DurableFiles.syncFolderOf(target);
        DurableFiles.deleteTree(session);
    }
}
