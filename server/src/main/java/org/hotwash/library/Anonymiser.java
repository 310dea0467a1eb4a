package org.hotwash.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.hotwash.archive.PackageReader;
import org.hotwash.archive.PackageVerifier;
import org.hotwash.archive.Redaction;
import org.hotwash.encoding.Json;
import org.hotwash.encoding.TextReader;
import org.hotwash.storage.DurableFiles;

/** Takes the players whom an admin has anonymised out of packages: those that arrive, and those already there. */
public final class Anonymiser {
    private final Library library;

    public Anonymiser(Library library) {
        this.library = library;
    }

    /** Rewrites a draft in place. If the list is damaged this fails, and the recording waits, so that no name slips out. */
    Optional<Redaction> clean(Path draft) throws IOException {
        Optional<People> people =
                library.people().stored().filter(known -> !known.anonymised().isEmpty());
        if (people.isEmpty()) {
            return Optional.empty();
        }
        Path cleaned = DurableFiles.draftOf(draft);
        try {
            Redaction redaction = write(draft, people.get(), cleaned);
            if (!redaction.isNeeded()) {
                return Optional.empty();
            }
            DurableFiles.commit(cleaned, draft);
            return Optional.of(redaction);
        } finally {
            Files.deleteIfExists(cleaned);
        }
    }

    /** False if it had none of them. Otherwise the catalog has a new entry for it afterwards. */
    public boolean clean(Entry entry, People people) throws IOException {
        if (people.anonymised().isEmpty()) {
            return false;
        }
        Path draft = library.archive().newDraft("anonymising");
        try {
            Redaction redaction = write(library.fileOf(entry), people, draft);
            if (redaction.isNeeded()) {
                // First, since afterwards nothing knows the names.
                scrubWhatPeopleAdded(entry.id(), redaction);
                library.replace(entry, draft);
            }
            return redaction.isNeeded();
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static Redaction write(Path file, People people, Path target) throws IOException {
        Redaction redaction;
        try (PackageReader source = PackageReader.open(file)) {
            redaction = new Redaction(source, people::isAnonymised);
            if (!redaction.isNeeded()) {
                return redaction;
            }
            redaction.writeTo(target);
        }
        PackageVerifier.verify(target);
        return redaction;
    }

    void scrubWhatPeopleAdded(String id, Redaction redaction) throws IOException {
        library.edit(
                id,
                annotations ->
                        annotations.title = annotations.title == null ? null : redaction.scrub(annotations.title));
        library.exclusively(() -> {
            Optional<byte[]> notes = library.archive().read(Library.notesOf(id));
            if (notes.isPresent()) {
                library.archive().write(Library.notesOf(id), scrubbed(notes.get(), redaction));
            }
            return notes;
        });
    }

    private static byte[] scrubbed(byte[] notes, Redaction redaction) throws IOException {
        try {
            return Json.bytes(redaction.scrub(Json.MAPPER.readTree(new TextReader(new ByteArrayInputStream(notes)))));
        } catch (JsonProcessingException damaged) {
            return redaction.scrub(new String(notes, UTF_8)).getBytes(UTF_8);
        }
    }
}
