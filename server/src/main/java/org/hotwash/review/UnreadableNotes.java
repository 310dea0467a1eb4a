package org.hotwash.review;

import java.io.IOException;

/** A file of notes is damaged, or from a later release. It is left as it is. */
public final class UnreadableNotes extends IOException {
    UnreadableNotes(String file, String cause) {
        super("The notes in " + file + " cannot be read: " + cause + ".");
    }
}
