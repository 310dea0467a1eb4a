package org.hotwash.export.report;

import org.jspecify.annotations.Nullable;

/**
 * A value in a table.
 *
 * @param text plain, and empty if unknown
 * @param link where it leads, or empty
 * @param force the side whose colour goes before it
 */
record Cell(String text, String link, @Nullable Integer force) {
    static Cell of(String text) {
        return new Cell(text, "", null);
    }

    static Cell of(String text, int force) {
        return new Cell(text, "", force);
    }

    static Cell linked(String text, String link) {
        return new Cell(text, link, null);
    }
}
