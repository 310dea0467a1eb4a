package org.hotwash.ingest.recorder;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.Journal;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.Update;
import org.jspecify.annotations.Nullable;

/**
 * The journals of one session: the open part, and earlier ones that are still to be packaged.
 *
 * <p>The folder is named by a hash of the session id, which is thus neither stored nor used as a path. Its session
 * guards it.
 */
final class SessionFolder implements Closeable {
    private static final int KEY_BYTES = 16;
    private static final String KEY_GLOB = "[0-9a-f]".repeat(2 * KEY_BYTES);

    private final Path folder;
    private final List<Part> parts;
    private @Nullable Part sealed;

    private SessionFolder(Path folder, List<Part> parts) {
        this.folder = folder;
        this.parts = parts;
    }

    static String keyOf(String sessionId) {
        return Digests.hex(sessionId, KEY_BYTES);
    }

    static List<Path> all(Path tempFolder) throws IOException {
        return DurableFiles.list(tempFolder, KEY_GLOB);
    }

    static SessionFolder create(Path folder, JournalRecord.Opened opened) throws IOException {
        Files.createDirectories(folder);
        DurableFiles.syncFolderOf(folder);
        return new SessionFolder(folder, new ArrayList<>(List.of(Part.create(folder, 1, opened))));
    }

    /** Null if there is no such session. */
    static @Nullable SessionFolder recover(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return null;
        }
        DurableFiles.deleteDrafts(folder);
        SessionFolder found = new SessionFolder(folder, new ArrayList<>());
        try {
            for (Path journal : DurableFiles.list(folder, "[0-9]".repeat(6) + Part.SUFFIX)) {
                found.parts.add(Part.recover(journal));
            }
        } catch (IOException | RuntimeException unreadable) {
            found.close();
            throw new IOException(Failures.describe(unreadable), unreadable);
        }
        if (found.parts.isEmpty()) {
            found.delete();
            return null;
        }
        return found;
    }

    Part open() {
        return parts.get(parts.size() - 1);
    }

    List<Part> parts() {
        return List.copyOf(parts);
    }

    boolean hasClosedPart() {
        return parts.size() > 1;
    }

    Part oldest() {
        return parts.get(0);
    }

    /** Whether the oldest part closed because it had reached a limit, while its mission went on. */
    boolean isOldestFull() {
        return hasClosedPart() && parts.get(1).settings().firstFrame() > 0;
    }

    /** From now on the oldest part takes no late data, since it is being packaged. */
    void sealOldest() {
        sealed = oldest();
    }

    /**
     * Journals a message. What it says of frames before a cut goes to the part that holds them, if that has room and is not sealed.
     * The open part notes it last, so that after a failure its retry still counts as new.
     */
    void append(FeedMessage message, long at) throws Refusal, IOException {
        List<Update> rest = message.updates();
        for (int index = 0; index < parts.size() - 1; index++) {
            Part part = parts.get(index);
            int cut = parts.get(index + 1).settings().firstFrame();
            if (cut == 0 || part.equals(sealed)) {
                continue;
            }
            Map<Boolean, List<Update>> byCut = rest.stream()
                    .collect(Collectors.partitioningBy(update ->
                            update.frame() < cut && !(update instanceof Update.Start || update instanceof Update.End)));
            FeedMessage late = message.with(requireNonNull(byCut.get(true)));
            if (!late.updates().isEmpty()
                    && !part.summary().admit(List.of(late)).isEmpty()) {
                if (!part.hasRoomFor(late)) {
                    continue;
                }
                part.append(new JournalRecord.Received(at, List.of(late)));
            }
            rest = requireNonNull(byCut.get(false));
        }
        open().append(new JournalRecord.Received(at, List.of(message.with(rest))));
    }

    /** Closes the open part. The mere existence of the next journal says so after a crash. */
    void beginNextPart(int firstFrame) throws IOException {
        Part closing = open();
        parts.add(Part.create(
                folder, closing.serial() + 1, closing.summary().successor(System.currentTimeMillis(), firstFrame)));
    }

    /** Gives the part after the oldest the state that the oldest ended in, and returns its journal. */
    Journal handOver(List<Update> carry) throws IOException {
        Part successor = parts.get(1);
        successor.append(new JournalRecord.Carried(carry));
        return successor.journal();
    }

    void forgetOldest() {
        parts.remove(0);
    }

    /** False unless the draft has all of the open journal. */
    boolean replaceOpen(JournalRedaction redaction) throws IOException {
        Part old = open();
        Path file = old.journal().path();
        if (!file.equals(redaction.journal) || old.journal().length() != redaction.length) {
            return false;
        }
        JournalSummary summary = old.summary();
        try {
            // Windows renames nothing over an open file.
            old.journal().close();
            DurableFiles.commit(redaction.draft, file);
            summary = redaction.summary;
        } finally {
            parts.set(parts.size() - 1, new Part(old.serial(), new Journal(file, Files.size(file)), summary));
        }
        return true;
    }

    void delete() throws IOException {
        for (Part part : parts) {
            part.delete();
        }
        try {
            Files.deleteIfExists(folder);
        } catch (DirectoryNotEmptyException foreignFiles) {
            // What others put there is theirs to remove.
        }
    }

    @Override
    public void close() throws IOException {
        for (Part part : parts) {
            part.journal().close();
        }
    }
}
