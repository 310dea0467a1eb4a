package org.hotwash.library;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.function.IOFunction;
import org.hotwash.mission.Corrections;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;

/**
 * A package as it was read for the catalog.
 *
 * @param stored its manifest, without this library's edits
 * @param corrections those with which the digest was worked out
 */
record Reading(Manifest stored, Corrections corrections, RecordingSummary.Digest digest) {

    /** The function gives the annotations that the recording has, or is about to have. */
    static Reading of(Path file, IOFunction<Manifest, Annotations> annotations) throws IOException {
        try (PackageReader reader = PackageReader.open(file)) {
            Manifest stored = reader.manifest();
            Corrections corrections = annotations.apply(stored).corrections(stored.mission());
            return new Reading(stored, corrections, RecordingSummary.digest(reader.correctedBy(corrections)));
        }
    }

    RecordingSummary summary() {
        return digest.summary();
    }
}
