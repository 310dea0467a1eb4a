package org.hotwash.access;

import org.hotwash.library.Annotations;
import org.hotwash.library.Entry;
import org.hotwash.live.Vantage;
import org.hotwash.recorder.Activity;

/** What a recording's id stands for, to one caller. */
public sealed interface Shown {
    /** The next part may still be running, and is empty if there is none. */
    record Finished(Entry entry, String next) implements Shown {}

    record Running(Activity activity, Annotations annotations, LiveRule rule, Vantage vantage) implements Shown {}

    /** It would show where the enemy is now, and has not been opened to viewers. */
    record Closed() implements Shown {}

    /** There is none, or the caller may not know of it. */
    record Absent() implements Shown {}
}
