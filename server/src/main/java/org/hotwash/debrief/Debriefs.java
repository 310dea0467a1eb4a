package org.hotwash.debrief;

import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hotwash.archive.PackageReader;
import org.hotwash.archive.Release;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.atlas.Atlas;

/** The debrief of each recording in the library, with kill counts hidden where an admin wants that. Thread-safe. */
public final class Debriefs {
    private static final int KEPT = 6;

    private record Key(String id, String revision, boolean hideKills, Gazetteer gazetteer) {}

    private final Library library;
    private final Atlas atlas;
    private final Settings settings;
    /** The least recently used comes first. */
    private final Map<Key, Analysis> kept = Collections.synchronizedMap(new LinkedHashMap<>(KEPT, 1, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Key, Analysis> eldest) {
            return size() > KEPT;
        }
    });
    /** One analysis at a time bounds the memory, and a room full of viewers shares the first one's work. */
    private final Object analysing = new Object();

    public Debriefs(Library library, Atlas atlas, Settings settings) {
        this.library = library;
        this.atlas = atlas;
        this.settings = settings;
    }

    public Debrief of(Entry entry) throws IOException {
        return analysisOf(entry).debrief();
    }

    public HeatMaps heatOf(Entry entry) throws IOException {
        return analysisOf(entry).heat();
    }

    /** Changes whenever the debrief may have. */
    public String revisionOf(Entry entry) {
        Key key = keyOf(entry);
        return key.revision() + "-" + Integer.toHexString(Objects.hash(Release.VERSION, key.gazetteer()))
                + (key.hideKills() ? "h" : "");
    }

    /** Of a package outside the library, for which the site's default decides whether kill counts are hidden. */
    public Debrief of(PackageReader source) throws IOException {
        return of(source, atlas, settings.get(Settings.HIDE_KILLS));
    }

    /** The same, where there is no library. */
    public static Debrief of(PackageReader source, Atlas atlas, boolean hideKills) throws IOException {
        return Analysis.of(source, Gazetteer.of(atlas, source.manifest().mission()), hideKills)
                .debrief();
    }

    public static HeatMaps heatOf(PackageReader source) throws IOException {
        return new Playthrough(source).heat.maps();
    }

    /** In the order of {@link Debrief#players()}. UIDs are real only if the reader shows private entries. */
    public static List<Participant> participantsOf(PackageReader source) throws IOException {
        return Analysis.of(source, new Gazetteer(List.of(), GridSystem.USUAL), false)
                .participants();
    }

    private Analysis analysisOf(Entry entry) throws IOException {
        Key key = keyOf(entry);
        Analysis analysis = kept.get(key);
        return analysis == null ? analyse(entry, key) : analysis;
    }

    private Analysis analyse(Entry entry, Key key) throws IOException {
        synchronized (analysing) {
            Analysis analysis = kept.get(key);
            if (analysis == null) {
                try (PackageReader source = library.open(entry, false)) {
                    analysis = Analysis.of(source, key.gazetteer(), key.hideKills());
                }
                kept.put(key, analysis);
            }
            return analysis;
        }
    }

    private Key keyOf(Entry entry) {
        boolean hideKills = entry.annotations().hidesKills(settings.get(Settings.HIDE_KILLS));
        return new Key(entry.id(), entry.revision(), hideKills, Gazetteer.of(atlas, entry.mission()));
    }
}
