package org.hotwash.publish;

import java.time.Duration;

/**
 * What came of an attempt to deliver.
 *
 * @param detail where it went, or why it did not
 * @param pause how long the destination asks to be left alone
 */
public record Outcome(Result result, String detail, Duration pause) {
    /** What follows from it. */
    public enum Result {
        DELIVERED,
        /** Nothing arrived, and a later try may do. */
        FAILED,
        /** It may have arrived. */
        UNANSWERED,
        /** Trying again would do harm or no good, so it waits for an admin or a restart. */
        STOPPED,
        /** It is never tried again. */
        GIVEN_UP
    }

    public Outcome(Result result, String detail) {
        this(result, detail, Duration.ZERO);
    }
}
