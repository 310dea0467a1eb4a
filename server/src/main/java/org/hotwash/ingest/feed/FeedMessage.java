package org.hotwash.ingest.feed;

import java.util.List;
import org.hotwash.mission.Update;

/**
 * What must take effect exactly once: a baseline request, or one numbered message of a batch.
 *
 * @param sequence its number in its session, from 1; 0 if it has none
 * @param fingerprint tells the retry of an unnumbered message from a new one
 */
public record FeedMessage(int sequence, long fingerprint, List<Update> updates) {

    public static FeedMessage numbered(int sequence, List<Update> updates) {
        return new FeedMessage(sequence, 0, updates);
    }

    public static FeedMessage unnumbered(long fingerprint, List<Update> updates) {
        return new FeedMessage(0, fingerprint, updates);
    }

    public FeedMessage with(List<Update> others) {
        return new FeedMessage(sequence, fingerprint, others);
    }

    public boolean isNumbered() {
        return sequence > 0;
    }
}
