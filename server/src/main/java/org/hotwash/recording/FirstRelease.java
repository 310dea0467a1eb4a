package org.hotwash.recording;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.hotwash.io.concurrent.LruCache;
import org.hotwash.io.json.Escapes;
import org.hotwash.mission.MissionInfo;

/** Works out for a package of the first release what later ones say in their manifests. It also has an OCAP file's events understood. */
final class FirstRelease {

    /** Bounds what opening a package can cost. */
    private static final int MOST_EVENT_BLOCKS = 2;

    /** A replay opens its package for each entry, and decoding a chunk takes forty times as long as the rest of that. */
    private static final LruCache<List<?>, Mended> MENDED =
            new LruCache<>(2L * OcapMending.MOST_KEPT_BYTES, Mended::bytes);

    private FirstRelease() {}

    static Mended mend(Manifest written, PackageReader source) throws IOException {
        return MENDED.get(List.of(source.file(), written), () -> {
            Manifest manifest = workOut(written, source);
            return isOfOcap(written) ? OcapMending.of(source, manifest) : new Mended(manifest, Map.of());
        });
    }

    private static Manifest workOut(Manifest written, PackageReader source) throws IOException {
        Manifest manifest = written.markedMended();
        if (written.isImported()) {
            MissionInfo mission = written.mission();
            // An OCAP file gives the real time and the game's clock together, or neither. Athena's name no zone.
            boolean dateOnly = written.count(Series.TELEMETRY) == 0 || !isOfOcap(written);
            manifest = manifest.withMission(mission.withText(Escapes::undo).withDateOnly(dateOnly));
        }
        try {
            return endingOf(written, source).applyTo(manifest, isOfOcap(written));
        } catch (BadPackageException damaged) {
            // The rest can still be shown, and whoever reads that block is told.
            return manifest;
        }
    }

    /** Of the two kinds of file, only Athena's says that it is of Arma 3. */
    private static boolean isOfOcap(Manifest written) {
        return written.isImported() && !written.mission().game().equals("arma3");
    }

    private static Ending endingOf(Manifest written, PackageReader source) throws IOException {
        Ending ending = new Ending();
        List<Manifest.Block> chunks = written.blocksOf(Series.TRACKS);
        if (isOfOcap(written) && !chunks.isEmpty()) {
            Manifest.Block last = chunks.get(chunks.size() - 1);
            if (last.firstFrame() == last.lastFrame() && chunks.size() > 1) {
                source.storedTracks(chunks.get(chunks.size() - 2)).snapshots().forEach(ending::add);
            }
            source.storedTracks(last).snapshots().forEach(ending::add);
        }
        List<Manifest.Block> events = written.blocksOf(Series.EVENTS);
        for (Manifest.Block block : events.subList(Math.max(0, events.size() - MOST_EVENT_BLOCKS), events.size())) {
            if (block.lastFrame() >= written.lastFrame()) {
                source.events(Series.EVENTS, block).forEach(ending::add);
            }
        }
        return ending;
    }
}
