package org.hotwash.review;

/**
 * Who is changing the notes.
 *
 * @param mark that of a viewer's {@link BrowserKey}, or empty for an admin, who may change anyone's
 */
public record NoteAuthor(String mark) {
    public static final NoteAuthor ADMIN = new NoteAuthor("");

    boolean isAdmin() {
        return mark.isEmpty();
    }

    boolean mayChange(Note note) {
        return isAdmin() || note.owner().equals(mark);
    }

    /** An admin's word on the owner is taken, so that an edit or an undo leaves a viewer's note theirs. */
    Note sign(Note note) {
        return isAdmin() ? note : note.ownedBy(mark);
    }
}
