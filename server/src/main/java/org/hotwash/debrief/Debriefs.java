package org.hotwash.debrief;

import java.io.IOException;
import java.util.List;
import org.hotwash.archive.PackageReader;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.atlas.Atlas;

/** The debrief of each recording in the library, with kill counts hidden where an admin wants that. Thread-safe. */
public final class Debriefs {
    public Debriefs(Library library, Atlas atlas, Settings settings) {}

    public Debrief of(Entry entry) throws IOException {
        throw new UnsupportedOperationException();
    }

    public HeatMaps heatOf(Entry entry) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Changes whenever the debrief may have. */
    public String revisionOf(Entry entry) {
        throw new UnsupportedOperationException();
    }

    /** Of a package outside the library, for which the site's default decides whether kill counts are hidden. */
    public Debrief of(PackageReader source) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** The same, where there is no library. */
    public static Debrief of(PackageReader source, Atlas atlas, boolean hideKills) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** In the order of {@link Debrief#players()}. UIDs are real only if the reader shows private entries. */
    public static List<Participant> participantsOf(PackageReader source) throws IOException {
        throw new UnsupportedOperationException();
    }
}
