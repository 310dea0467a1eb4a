package org.hotwash.ingest.recorder;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.privacy.Blocklist;
import org.hotwash.privacy.NameHolder;
import org.jspecify.annotations.Nullable;

/**
 * Takes the anonymised players out of the journals of missions that are not running. A draft is written while the session
 * goes on taking messages, and replaces the journal only if none has come meanwhile.
 */
final class JournalAnonymiser implements NameHolder {
    private final Path tempFolder;
    private final Map<String, Session> sessions;
    private final Object loading;
    /** The length that each journal had when it was found free of the players. */
    private final Map<Path, Long> clearedTo = new HashMap<>();

    private Blocklist clearedOf = Blocklist.EMPTY;
    private volatile Blocklist withheld = Blocklist.EMPTY;

    /** No session is read from its folder while the lock is held. */
    JournalAnonymiser(Path tempFolder, Map<String, Session> sessions, Object loading) {
        this.tempFolder = tempFolder;
        this.sessions = sessions;
        this.loading = loading;
    }

    @Override
    public void withhold(Blocklist blocklist) {
        withheld = blocklist;
    }

    Blocklist withheld() {
        return withheld;
    }

    @Override
    public boolean clear(Blocklist blocklist, BooleanSupplier mustGiveWay) throws IOException {
        if (!blocklist.equals(clearedOf)) {
            clearedTo.clear();
            clearedOf = blocklist;
        }
        List<Path> journals = journalsNotBeingRecorded();
        clearedTo.keySet().retainAll(new HashSet<>(journals));
        boolean clear = true;
        IOException failure = null;
        for (Path journal : journals) {
            try {
                clear &= clear(journal, mustGiveWay);
            } catch (InterruptedIOException forLater) {
                return false;
            } catch (IOException unreadable) {
                clear = false;
                failure = Files.exists(journal) ? new IOException(journal + ": " + unreadable.getMessage()) : failure;
            }
        }
        if (failure != null) {
            throw failure;
        }
        return clear;
    }

    private List<Path> journalsNotBeingRecorded() throws IOException {
        List<Path> journals = new ArrayList<>();
        for (Path folder : SessionFolder.all(tempFolder)) {
            Session session = sessions.get(folder.getFileName().toString());
            try {
                if (session == null || !session.isRecording()) {
                    journals.addAll(DurableFiles.list(folder, "*" + Part.SUFFIX));
                }
            } catch (NoSuchFileException justDeleted) {
                // It holds nothing, then.
            }
        }
        return journals;
    }

    private boolean clear(Path journal, BooleanSupplier mustGiveWay) throws IOException {
        long length = Files.size(journal);
        if (clearedTo.getOrDefault(journal, -1L) == length) {
            return true;
        }
        Session session = sessionOf(journal);
        if (session != null && !session.isAtRest()) {
            return false;
        }
        try (JournalRedaction redaction = new JournalRedaction(journal, length, clearedOf, mustGiveWay)) {
            if (redaction.write()) {
                length = Files.size(redaction.draft);
                if (!(session == null ? replaceDormant(redaction) : session.replaceJournal(redaction))) {
                    return false;
                }
            }
        }
        clearedTo.put(journal, length);
        return true;
    }

    private boolean replaceDormant(JournalRedaction redaction) throws IOException {
        synchronized (loading) {
            boolean untouched =
                    sessionOf(redaction.journal) == null && Files.size(redaction.journal) == redaction.length;
            if (untouched) {
                DurableFiles.commit(redaction.draft, redaction.journal);
            }
            return untouched;
        }
    }

    private @Nullable Session sessionOf(Path journal) {
        return sessions.get(requireNonNull(journal.getParent()).getFileName().toString());
    }
}
