package org.hotwash.review;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Entry;
import org.hotwash.library.Importer;
import org.hotwash.library.Library;
import org.hotwash.messages.Wording;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.jspecify.annotations.Nullable;

/**
 * A recording's notes and running order, as a downloaded package carries them to another library or a browser.
 *
 * @param order as it is shown; null if none was saved
 * @param briefingMs see {@link Outline#briefingMs()}
 */
public record PackedReview(
        @Nullable Notes notes,
        @Nullable RunningOrder order,
        @Nullable Long briefingMs) {
    private static final String ENTRY = Manifest.REVIEW_ENTRY;

    /** What a download adds to the package. */
    public static Map<String, byte[]> entriesOf(Entry entry, Library library, DebriefCache debriefs, Wording wording)
            throws IOException {
        Notes notes = new NoteStore(library).read(entry.id());
        RunningOrder saved = new OrderStore(library).read(entry.id());
        if (saved.equals(RunningOrder.NONE)) {
            return notes.equals(Notes.NONE)
                    ? Map.of()
                    : Map.of(ENTRY, NoteFiles.encode(new PackedReview(notes, null, null)));
        }
        Outline outline = new Outline(debriefs.of(entry), entry.firstMs(), wording);
        return Map.of(ENTRY, NoteFiles.encode(new PackedReview(notes, outline.show(saved), outline.briefingMs())));
    }

    /** An importer that also takes in what a package carries. */
    public static Importer importer(Library library) {
        return new Importer(library, (file, id, isNew) -> read(file).unpack(library, id, isNew));
    }

    public static PackedReview in(PackageReader source) throws IOException {
        byte[] stored = source.attachment(ENTRY, NoteFiles.MOST_BYTES);
        return stored == null ? new PackedReview(null, null, null) : NoteFiles.parse(ENTRY, stored, PackedReview.class);
    }

    private static PackedReview read(Path file) throws IOException {
        try (PackageReader source = PackageReader.open(file)) {
            return in(source);
        } catch (UnreadableNotes damaged) {
            throw new BadRecordingException(String.valueOf(damaged.getMessage()));
        }
    }

    /** A second import does not bring back what has been erased here. An order brings its notes, since its steps show them. */
    private void unpack(Library library, String id, boolean isNew) throws IOException {
        boolean tookOrder = order != null && new OrderStore(library).adopt(id, order);
        if (notes != null && (isNew || tookOrder)) {
            new NoteStore(library).adopt(id, notes);
        }
    }
}
