package org.hotwash.review;

import java.util.Optional;

/** Remembers which browser last had the lead of each room, for after a restart. */
public interface Presenters {
    /** The browser's mark, which is empty if the lead was laid down. */
    Optional<String> lastOf(String room);

    /** It must not block. */
    void remember(String room, String mark);
}
