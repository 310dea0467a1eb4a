package org.hotwash.feed;

import java.util.Locale;

/** The last segment of a feed URL. */
public enum Route {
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
