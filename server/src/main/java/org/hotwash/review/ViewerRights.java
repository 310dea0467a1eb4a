package org.hotwash.review;

/**
 * What a caller may see of a recording that they may see at all.
 *
 * @param horizonMs the latest moment, from the recording's start, that a running mission's delay lets through
 */
public record ViewerRights(boolean admin, long horizonMs) {
    public static ViewerRights whole(boolean admin) {
        return new ViewerRights(admin, Long.MAX_VALUE);
    }

    /** Whatever its time, a note may tell of the present, so whoever is held back by a delay gets none. */
    public boolean isDelayed() {
        return horizonMs != Long.MAX_VALUE;
    }
}
