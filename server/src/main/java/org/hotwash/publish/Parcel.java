package org.hotwash.publish;

import org.hotwash.archive.Manifest;
import org.hotwash.formats.ocap.OcapExport;

/**
 * An upload and how far it has got. It is stored as JSON beside its file.
 *
 * @param filename the name under which OCAP2 stores it
 * @param mayHaveArrived whether an attempt was begun and not clearly refused
 * @param problem why the last attempt failed, or empty
 */
public record Parcel(
        String id,
        String filename,
        String worldName,
        String missionName,
        double durationSeconds,
        String tag,
        int attempts,
        boolean mayHaveArrived,
        String problem) {

    /** The suffix sets a repeated upload apart, since OCAP2 would overwrite a file of the same name. */
    static Parcel of(Manifest manifest, String suffix) {
        return new Parcel(
                manifest.id(),
                manifest.fileStem() + suffix + ".json",
                OcapExport.worldName(manifest.mission()),
                OcapExport.missionName(manifest),
                OcapExport.durationSeconds(manifest),
                manifest.mission().tag(),
                0,
                false,
                "");
    }

    Parcel with(int attempts, boolean mayHaveArrived, String problem) {
        return new Parcel(
                id, filename, worldName, missionName, durationSeconds, tag, attempts, mayHaveArrived, problem);
    }
}
