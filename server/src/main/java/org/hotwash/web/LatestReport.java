package org.hotwash.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.hotwash.archive.Manifest;
import org.hotwash.debrief.Debrief;
import org.hotwash.export.Dossier;
import org.hotwash.review.Notes;
import org.hotwash.terrain.BaseMap;
import org.jspecify.annotations.Nullable;

/** Keeps the last report that was shown, gzipped, since a whole unit follows a link to one at the same time. */
final class LatestReport {
    /** All that a report depends on. */
    record Edition(Manifest manifest, Debrief debrief, Notes notes, List<BaseMap.Info> maps, String site) {
        static Edition of(Dossier dossier, String site) throws IOException {
            Manifest manifest = dossier.source().manifest();
            return new Edition(
                    manifest,
                    dossier.debrief().load(),
                    dossier.notes().load(),
                    dossier.atlas().mapsOf(manifest.mission()).stream()
                            .map(BaseMap::info)
                            .toList(),
                    site);
        }
    }

    private @Nullable Edition edition;
    private byte[] gzipped = {};

    synchronized byte @Nullable [] find(Edition wanted) {
        return wanted.equals(edition) ? gzipped : null;
    }

    /** Writes it only if it is not the one that is kept. */
    byte[] make(Edition wanted, Exports.Content content) throws IOException {
        byte[] page = find(wanted);
        if (page == null) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (OutputStream out = new GZIPOutputStream(bytes)) {
                content.writeTo(out);
            }
            page = bytes.toByteArray();
            keep(wanted, page);
        }
        return page;
    }

    private synchronized void keep(Edition made, byte[] page) {
        edition = made;
        gzipped = page;
    }
}
