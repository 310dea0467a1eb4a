package org.hotwash.review;

import java.io.IOException;
import java.nio.file.Path;

/** A file of notes is damaged, or from a later release. It is left as it is. */
public final class UnreadableNotes extends IOException {
    UnreadableNotes(Path file, String cause) {
        super("The notes in " + file.getFileName() + " cannot be read: " + cause + ".");
    }
}
