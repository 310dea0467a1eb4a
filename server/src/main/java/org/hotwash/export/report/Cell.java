package org.hotwash.export.report;

import org.hotwash.mission.Side;
import org.jspecify.annotations.Nullable;

/**
 * A value in a table.
 *
 * @param text plain, and empty if unknown
 * @param link where it leads, or empty
 * @param side whose colour goes before it
 */
record Cell(String text, String link, @Nullable Side side) {
    static Cell of(String text) {
        return new Cell(text, "", null);
    }

    static Cell of(String text, Side side) {
        return new Cell(text, "", side);
    }

    static Cell linked(String text, String link) {
        return new Cell(text, link, null);
    }
}
