package org.hotwash.library;

import java.util.List;
import java.util.Objects;
import org.hotwash.io.file.Stamp;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.Manifest;

/**
 * A recording in the catalog.
 *
 * @param file its name within the archive folder
 * @param firstMs the time in the package at which it starts
 * @param next the id of the part that follows it, or empty
 */
public record Entry(
        RecordingSummary summary, Annotations annotations, String file, Stamp stamp, long firstMs, String next) {

    public String id() {
        return summary.recording().id();
    }

    /** With any edits. */
    public MissionInfo mission() {
        return annotations.applyTo(summary.mission());
    }

    public Corrections corrections() {
        return annotations.corrections(summary.mission());
    }

    /** Changes whenever the package does, or what is edited of it, or the rules by which it is judged. */
    public String revision() {
        return Long.toString(
                        (stamp.modified() * 31 + stamp.bytes()) * 31
                                + Objects.hash(
                                        annotations.title,
                                        annotations.tag,
                                        annotations.startedAt,
                                        mission().dateOnly(),
                                        annotations.hideKills,
                                        corrections(),
                                        // Null and empty text have the same hash.
                                        annotations.winner == null,
                                        Verdicts.RULES),
                        36)
                .replace("-", "");
    }

    /** What OCAP2's list would call it. */
    public String ocapName() {
        List<String> names = annotations.ocapNames;
        return names.isEmpty() ? fileStem() + ".json" : names.get(names.size() - 1);
    }

    public String fileStem() {
        return Manifest.fileStem(mission(), id());
    }
}
