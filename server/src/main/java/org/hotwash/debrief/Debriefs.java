package org.hotwash.debrief;

import org.hotwash.library.Library;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.atlas.Atlas;

/** The debrief of each recording in the library. Thread-safe. */
@SuppressWarnings("UnusedVariable")
public final class Debriefs {
    public Debriefs(Library library, Atlas atlas, Settings settings) {}
}
