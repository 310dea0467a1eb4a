package org.hotwash.review;

/** A change to the notes that was not made. */
public final class NoteRefusal extends RuntimeException {

    private final boolean forbidden;

    private NoteRefusal(boolean forbidden, String message) {
        super(message, null, false, false);
        this.forbidden = forbidden;
    }

    static NoteRefusal toThisEditor(String message) {
        return new NoteRefusal(true, message);
    }

    static NoteRefusal forNow(String message) {
        return new NoteRefusal(false, message);
    }

    /** Whether it is who asks that stands in the way, and not the state of the recording. */
    public boolean isForbidden() {
        return forbidden;
    }
}
