package org.hotwash.review;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import org.hotwash.encoding.Json;
import org.hotwash.encoding.TextReader;
import org.hotwash.library.Library;

/** Keeps each recording's notes in a file beside its package. Thread-safe. */
public final class NoteStore {
    private static final int VERSION = 1;

    private final Library library;

    public NoteStore(Library library) {
        this.library = library;
    }

    /** A recording that has none gives {@link Notes#NONE}. */
    public Notes read(String id) throws IOException {
        try {
            byte[] bytes = Files.readAllBytes(library.notesFile(id));
            JsonNode file = Json.MAPPER.readTree(new TextReader(new ByteArrayInputStream(bytes)));
            if (file.path("version").asInt() != VERSION) {
                throw new UnreadableNotes(id, "this release knows only version " + VERSION);
            }
            return Json.MAPPER.treeToValue(file, Notes.class);
        } catch (NoSuchFileException none) {
            return Notes.NONE;
        } catch (JsonProcessingException damaged) {
            throw new UnreadableNotes(id, Json.describe(damaged));
        }
    }
}
