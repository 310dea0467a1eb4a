package org.hotwash.recording;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipOutputStream;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;

/** Copies a package without the markers that some of its units placed. */
public final class MarkerRemoval {
    private final Set<Integer> authors;

    /** A move or a removal names only the marker, and not who placed it. */
    private final Set<String> theirMarkers = new HashSet<>();

    private MarkerRemoval(Set<Integer> authors) {
        this.authors = authors;
    }

    /** The authors are entity ids. False if they placed no marker, so that the copy is of no use. */
    public static boolean copy(Path file, Set<Integer> authors, Path target) throws IOException {
        try (PackageReader source = PackageReader.open(file);
                ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(target)))) {
            Manifest before = source.manifest();
            Manifest after = before.withBlocks(Series.MARKERS, new MarkerRemoval(authors).writeMarkers(source, zip));
            for (String entry : after.entries()) {
                byte[] content = entry.equals(Manifest.ENTRY) ? Json.bytes(after) : source.stored(entry);
                if (content != null && !Series.MARKERS.owns(entry)) {
                    PackageWriter.store(zip, entry, content);
                }
            }
            return after.count(Series.MARKERS) < before.count(Series.MARKERS);
        }
    }

    private List<Manifest.Block> writeMarkers(PackageReader source, ZipOutputStream zip) throws IOException {
        List<Manifest.Block> written = new ArrayList<>();
        for (Manifest.Block block : source.manifest().blocksOf(Series.MARKERS)) {
            EventBlock kept = new EventBlock(Series.MARKERS);
            boolean isEmpty = true;
            for (Event event : source.events(Series.MARKERS, block)) {
                if (!isTheirs(event.detail())) {
                    kept.add(event, source.names());
                    isEmpty = false;
                }
            }
            if (!isEmpty) {
                EncodedBlock encoded = kept.encode(Series.MARKERS.entry(written.size()));
                PackageWriter.store(zip, encoded.block().entry(), encoded.data());
                written.add(encoded.block());
            }
        }
        return written;
    }

    private boolean isTheirs(Detail detail) {
        if (detail instanceof Detail.Marker marker) {
            if (marker.author() != null && authors.contains(marker.author())) {
                theirMarkers.add(marker.id());
            } else {
                theirMarkers.remove(marker.id());
            }
        }
        return detail instanceof Detail.MarkerChange change && theirMarkers.contains(change.id());
    }
}
