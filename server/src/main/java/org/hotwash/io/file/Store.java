package org.hotwash.io.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import org.apache.commons.io.function.IOFunction;

/** Named files, each of which appears whole or not at all: a folder, or part of a bucket. Thread-safe. */
public interface Store {
    /** Of a file that is read into memory. */
    int MOST_READ_BYTES = 16 << 20;

    /** Where a file lies, for messages. With an empty name, the store itself. */
    String placeOf(String name);

    /** In order of name, without drafts or what lies in subfolders. */
    SortedMap<String, Stamp> list() throws IOException;

    /** {@link Stamp#ABSENT} if there is no such file. */
    Stamp stampOf(String name) throws IOException;

    /** Changes when a file is added or removed, if that can be told cheaply. */
    Stamp changeMark() throws IOException;

    Optional<byte[]> read(String name) throws IOException;

    void write(String name, byte[] content) throws IOException;

    /** The local folder in which a large file is written before it is committed. */
    Path draftFolder() throws IOException;

    /** Moves a draft in, over any file of that name. */
    Stamp commit(Path draft, String name) throws IOException;

    /** The file, or a local copy of it, which is not to be changed. The stamp is the one last seen. */
    Path fileOf(String name, Stamp stamp) throws IOException;

    /** It is no fault if there is no such file. */
    void delete(String name) throws IOException;

    default Path newDraft(String purpose) throws IOException {
        return Drafts.newIn(draftFolder(), purpose);
    }

    /** Whatever is left of the draft afterwards is deleted. */
    default <T> T withDraft(String purpose, IOFunction<Path, T> work) throws IOException {
        Path draft = newDraft(purpose);
        try {
            return work.apply(draft);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Copies a local file in. */
    default Stamp copyIn(Path file, String name) throws IOException {
        return withDraft("copy", draft -> commit(Files.copy(file, draft), name));
    }

    /** Copies a file out, to a local one that is not there yet. */
    default void copyOut(String name, Path target) throws IOException {
        Files.copy(fileOf(name, stampOf(name)), target);
    }

    /** Reads a whole file that is meant to be small. */
    static byte[] small(InputStream in, String place) throws IOException {
        byte[] content = in.readNBytes(MOST_READ_BYTES + 1);
        if (content.length > MOST_READ_BYTES) {
            throw new IOException(place + " is past the limit of " + (MOST_READ_BYTES >> 20) + " MiB");
        }
        return content;
    }
}
