package org.hotwash.review;

import java.io.IOException;

/** A file of notes is damaged, or from a later release. It is left as it is. */
public final class UnreadableNotes extends IOException {
    UnreadableNotes(String id, String cause) {
        super("The notes in " + id + ".notes.json cannot be read: " + cause + ".");
    }
}
