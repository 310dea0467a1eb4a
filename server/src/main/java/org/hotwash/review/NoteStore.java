package org.hotwash.review;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.json.Json;
import org.hotwash.library.Library;
import org.hotwash.privacy.Scrubber;
import org.hotwash.terrain.PlaceName;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each recording's notes in a file beside its package. A change names one note, and is merged into the file under
 * the library's lock, so writers in any process lose nothing of each other's. Thread-safe.
 */
public final class NoteStore {
    private static final int MAX_KIBIBYTES = 1024;
    /** So that viewers cannot use up the room that admins need. */
    private static final int MAX_KIBIBYTES_FOR_VIEWERS = 768;

    private static final int MAX_PLACES = 200;

    /** Hears of each change once it is on disk, in order. It must not block. */
    public interface Listener {
        /** The note is null if it was erased. */
        void noteChanged(String recording, String id, @Nullable Note note);
    }

    private record Remembered(byte[] stored, Notes notes) {}

    private final Library library;
    private final Listener listener;
    /** A whole room asks for the same notes at once. */
    private volatile @Nullable Remembered latest;

    public NoteStore(Library library) {
        this(library, (recording, id, note) -> {});
    }

    public NoteStore(Library library, Listener listener) {
        this.library = library;
        this.listener = listener;
    }

    /** A recording that has none gives {@link Notes#NONE}. */
    public Notes read(String recording) throws IOException {
        if (library.archive().stampOf(Library.notesOf(recording)).equals(Stamp.ABSENT)) {
            return Notes.NONE;
        }
        // Under the lock, since Windows will not rename over a file that is being read.
        return library.exclusively(() -> load(recording));
    }

    /** Notes that cannot be read do not keep anyone from the debrief. Their own route says what is wrong. */
    public List<PlaceName> placeNames(String recording) throws IOException {
        try {
            return read(recording).placeNames();
        } catch (UnreadableNotes damaged) {
            return List.of();
        }
    }

    /** Adds a note, or replaces the one with its id. */
    public void put(String recording, Note note, NoteAuthor editor) throws IOException {
        // A page that was open when a player was anonymised still has their name.
        JsonNode scrubbed = new Scrubber(library.people().blocklist()).tree(Json.MAPPER.valueToTree(note));
        change(recording, note.id(), editor.sign(Json.MAPPER.treeToValue(scrubbed, note.getClass())), editor);
    }

    /** It is no fault if there is no such note. */
    public void erase(String recording, String id, NoteAuthor editor) throws IOException {
        change(recording, id, null, editor);
    }

    private void change(String recording, String id, @Nullable Note note, NoteAuthor editor) throws IOException {
        library.exclusively(() -> {
            requireOutOfTrash(library, recording);
            Notes before = load(recording);
            if (!before.find(id).map(editor::mayChange).orElse(true)) {
                throw NoteRefusal.toThisEditor("Only its maker or an admin may change this note.");
            }
            Notes after = note == null ? before.without(id) : before.with(note);
            if (after.places().size() > Math.max(MAX_PLACES, before.places().size())) {
                throw NoteRefusal.forNow(
                        "This recording is at its limit of " + MAX_PLACES + " named places. Remove some first.");
            }
            if (!after.equals(before)) {
                byte[] content = NoteFiles.encode(after);
                if (note != null) {
                    requireRoom(content.length, editor.isAdmin() ? MAX_KIBIBYTES : MAX_KIBIBYTES_FOR_VIEWERS);
                }
                library.archive().write(Library.notesOf(recording), content);
                listener.noteChanged(recording, id, note);
            }
            return after;
        });
    }

    /** Adds another library's notes. Where both have an id, this one's note stays. */
    void adopt(String recording, Notes others) throws IOException {
        Notes scrubbed = new Scrubber(library.people().blocklist()).copyOf(others, Notes.class);
        library.exclusively(() -> {
            byte[] content = NoteFiles.encode(load(recording).over(scrubbed));
            if (content.length > MAX_KIBIBYTES << 10) {
                throw new BadRecordingException("its notes would pass the limit of " + MAX_KIBIBYTES + " KiB");
            }
            library.archive().write(Library.notesOf(recording), content);
            return content;
        });
    }

    /** A purged recording stays marked as trashed, so this also keeps a late write from outliving it. */
    static void requireOutOfTrash(Library library, String recording) throws IOException {
        if (library.annotations(recording).trashed()) {
            throw NoteRefusal.forNow("This recording is in the trash. Restore it first.");
        }
    }

    private static void requireRoom(int bytes, int kibibytes) {
        if (bytes > kibibytes << 10) {
            throw NoteRefusal.forNow(
                    "This recording's notes are at their limit of " + kibibytes + " KiB. Erase some first.");
        }
    }

    private Notes load(String recording) throws IOException {
        String file = Library.notesOf(recording);
        byte[] stored = library.archive().read(file).orElse(null);
        Remembered known = latest;
        if (stored == null) {
            return Notes.NONE;
        } else if (known != null && Arrays.equals(known.stored(), stored)) {
            return known.notes();
        }
        Notes notes = NoteFiles.parse(file, stored, Notes.class);
        latest = new Remembered(stored, notes);
        return notes;
    }
}
