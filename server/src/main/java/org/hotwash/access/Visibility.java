package org.hotwash.access;

import org.hotwash.ingest.live.LiveScope;
import org.hotwash.ingest.recorder.PartStatus;
import org.hotwash.library.Annotations;
import org.hotwash.library.Entry;

/** What a recording's id stands for, to one caller. */
public sealed interface Visibility {
    /** The next part may still be running, and is empty if there is none. */
    record Finished(Entry entry, String next) implements Visibility {}

    record Running(PartStatus partStatus, Annotations annotations, LiveRule rule, LiveScope scope)
            implements Visibility {}

    /** It would show where the enemy is now, and has not been opened to viewers. */
    record Closed() implements Visibility {}

    /** There is none, or the caller may not know of it. */
    record Absent() implements Visibility {}
}
