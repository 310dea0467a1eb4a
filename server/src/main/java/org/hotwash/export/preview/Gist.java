package org.hotwash.export.preview;

import org.apache.commons.io.function.IOSupplier;
import org.hotwash.terrain.Bounds;

/**
 * What a link is about.
 *
 * @param headline one line, for the picture
 * @param when its time or times in the recording
 * @param subject made only for the picture, since it may have to read positions
 */
record Gist(String headline, String sentence, String when, IOSupplier<Subject> subject) {
    /** What is drawn over the base map. */
    interface Subject {
        /** The ground that it needs. */
        Bounds box();

        void draw(Symbols symbols);
    }
}
