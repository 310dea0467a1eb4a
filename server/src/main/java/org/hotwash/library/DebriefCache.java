package org.hotwash.library;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.function.IOFunction;
import org.hotwash.Release;
import org.hotwash.debrief.Analysis;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Gazetteer;
import org.hotwash.io.concurrent.LruCache;
import org.hotwash.io.crypto.Digests;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.atlas.Atlas;

/** The verdicts and the debrief of each recording in the library, with kill counts hidden where an admin wants that. Thread-safe. */
public final class DebriefCache {
    /** In rows of any list or map, of which a large match has about 30,000, and four hours of Conflict 150,000. */
    private static final int KEPT_ROWS = 300_000;

    private record Key(String id, String revision, boolean hideKills, Gazetteer gazetteer) {}

    private final Library library;
    private final Atlas atlas;
    private final Settings settings;
    private final IOFunction<String, List<PlaceName>> namedPlaces;
    private final LruCache<Key, Analysis> kept = new LruCache<>(KEPT_ROWS, Analysis::rows);

    private final LruCache<List<String>, Verdicts> verdicts = new LruCache<>(
            KEPT_ROWS,
            known -> 1 + 5L * (known.entities().size() + known.losses().size()));

    /** @param namedPlaces gives the names that leaders have put on a recording's map, by its id */
    public DebriefCache(
            Library library, Atlas atlas, Settings settings, IOFunction<String, List<PlaceName>> namedPlaces) {
        this.namedPlaces = namedPlaces;
        this.library = library;
        this.atlas = atlas;
        this.settings = settings;
    }

    public Debrief of(Entry entry) throws IOException {
        return analysisOf(entry).debrief();
    }

    public Verdicts verdictsOf(Entry entry) throws IOException {
        return verdicts.get(List.of(entry.id(), entry.revision()), () -> {
            try (PackageReader source = library.open(entry, false)) {
                return PackageVerdicts.of(source);
            }
        });
    }

    /** Changes whenever the debrief may have. */
    public String revisionOf(Entry entry) throws IOException {
        Key key = keyOf(entry);
        // A digest, since a name that has moved a little can have the same hash code.
        return revisionOfVerdicts(entry) + "-" + Digests.hex(key.gazetteer().toString(), 8)
                + (key.hideKills() ? "h" : "");
    }

    public String revisionOfVerdicts(Entry entry) {
        return entry.revision() + "-" + Integer.toHexString(Objects.hash(Release.VERSION, Verdicts.RULES));
    }

    public Analysis analysisOf(Entry entry) throws IOException {
        Key key = keyOf(entry);
        return kept.get(key, () -> {
            try (PackageReader source = library.open(entry, false)) {
                return Analysis.of(source, verdictsOf(entry), key.gazetteer(), key.hideKills());
            }
        });
    }

    public boolean hidesKills(Annotations annotations) {
        return annotations.hidesKills(settings.get(Settings.HIDE_KILLS));
    }

    public Gazetteer gazetteerOf(String id, MissionInfo mission) throws IOException {
        return Gazetteer.of(atlas, mission, namedPlaces.apply(id));
    }

    private Key keyOf(Entry entry) throws IOException {
        return new Key(
                entry.id(),
                entry.revision(),
                hidesKills(entry.annotations()),
                gazetteerOf(entry.id(), entry.mission()));
    }
}
