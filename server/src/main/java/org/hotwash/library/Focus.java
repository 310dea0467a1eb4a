package org.hotwash.library;

import java.util.Optional;

/** The stretch of a recording that is worth watching, which OCAP2 calls its focus range. */
public record Focus(int startFrame, int endFrame) {

    /** Empty unless both are frame numbers, and the start comes first. */
    public static Optional<Focus> parse(String start, String end) {
        return start.matches("\\d{1,9}") && end.matches("\\d{1,9}")
                ? Optional.of(new Focus(Integer.parseInt(start), Integer.parseInt(end)))
                        .filter(focus -> focus.startFrame < focus.endFrame)
                : Optional.empty();
    }
}
