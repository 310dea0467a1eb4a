package org.hotwash.review;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.hotwash.debrief.Debrief;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.file.Stamp;
import org.hotwash.library.Library;
import org.hotwash.privacy.Scrubber;

/**
 * Keeps each recording's running order in a file beside its package. A change names the revision that it was made from,
 * and is refused if there has been another since, so that no writer in any process overwrites another. Thread-safe.
 *
 * @param listener hears the recording's id once a change is on disk. It must not block.
 */
public record OrderStore(Library library, Consumer<String> listener) {
    public OrderStore(Library library) {
        this(library, recording -> {});
    }

    /** Changes with the content, also when that is anonymised or restored from a backup. */
    public static String revisionOf(RunningOrder saved) {
        return Digests.hex(ServerMessage.text(saved), 16);
    }

    /** As it is stored, so it is for {@link Outline#show}. A recording that has none gives {@link RunningOrder#NONE}. */
    public RunningOrder read(String recording) throws IOException {
        if (library.archive().stampOf(Library.orderOf(recording)).equals(Stamp.ABSENT)) {
            return RunningOrder.NONE;
        }
        // Under the lock, since Windows will not rename over a file that is being read.
        return library.exclusively(() -> load(recording));
    }

    /** Replaces the order of this revision, and gives what is stored. Its views are read against the debrief. */
    public RunningOrder put(String recording, RunningOrder order, String revision, Debrief debrief, NoteAuthor editor)
            throws IOException {
        RunningOrder named = order.withSteps(order.steps().stream()
                .map(step -> StatisticsRows.name(step, debrief))
                .toList());
        return library.exclusively(() -> {
            NoteStore.requireOutOfTrash(library, recording);
            RunningOrder before = load(recording);
            if (!mayChange(before, editor)) {
                throw NoteRefusal.toThisEditor("Only its maker or an admin may change this running order.");
            } else if (!revisionOf(before).equals(revision)) {
                throw NoteRefusal.forNow("The running order has changed since that revision. Read it again.");
            }
            // An admin's edit leaves a viewer's order theirs.
            return write(recording, named.ownedBy(before.equals(RunningOrder.NONE) ? editor.mark() : before.owner()));
        });
    }

    public static boolean mayChange(RunningOrder saved, NoteAuthor editor) {
        return editor.isAdmin()
                || saved.equals(RunningOrder.NONE)
                || saved.owner().equals(editor.mark());
    }

    /** Takes another library's order, unless this one has ever had its own. */
    boolean adopt(String recording, RunningOrder order) throws IOException {
        return library.exclusively(() -> {
            boolean isFirst =
                    library.archive().stampOf(Library.orderOf(recording)).equals(Stamp.ABSENT);
            if (isFirst) {
                write(recording, order);
            }
            return isFirst;
        });
    }

    private RunningOrder write(String recording, RunningOrder order) throws IOException {
        // A page that was open when a player was anonymised still has their name.
        RunningOrder kept = new Scrubber(library.people().blocklist())
                .copyOf(order.shaped() ? order : order.withSteps(List.of()), RunningOrder.class);
        if (kept.ownedBy("").equals(RunningOrder.NONE)) {
            kept = RunningOrder.NONE;
        }
        library.archive().write(Library.orderOf(recording), NoteFiles.encode(kept));
        listener.accept(recording);
        return kept;
    }

    private RunningOrder load(String recording) throws IOException {
        String file = Library.orderOf(recording);
        byte[] stored = library.archive().read(file).orElse(null);
        return stored == null ? RunningOrder.NONE : NoteFiles.parse(file, stored, RunningOrder.class);
    }
}
