package org.hotwash.ingest.feed;

import java.util.Locale;

/** The last segment of a feed URL. */
public enum FeedRoute {
    START,
    ENTITIES,
    FRAMES,
    EVENTS,
    END,
    CONTROL,
    BATCH;

    public String path() {
        return name().toLowerCase(Locale.ROOT);
    }
}
