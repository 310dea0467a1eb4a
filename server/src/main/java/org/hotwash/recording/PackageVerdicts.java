package org.hotwash.recording;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Entity;
import org.hotwash.mission.verdict.Evidence;
import org.hotwash.mission.verdict.Verdicts;

/** A package's verdicts. They are worked out from its content, and only a copy that is handed out carries them. */
public final class PackageVerdicts {
    public static final String ENTRY = "verdicts.json.gz";

    private PackageVerdicts() {}

    public static Verdicts of(PackageReader source) throws IOException {
        Manifest manifest = source.manifest();
        Map<Integer, Entity> entities = new TreeMap<>(source.entitiesById());
        Evidence evidence = new Evidence(entities::get, manifest.mission()::frameSeconds);
        // Projectiles lie among the markers.
        RecordingOrder.play(source, evidence, Series.SHOTS, Series.MARKERS, Series.EVENTS);
        evidence.finish();
        return Verdicts.of(evidence, manifest.mission(), List.copyOf(entities.values()), source.corrections());
    }

    public static byte[] encode(Verdicts verdicts) {
        return Gzip.of(Json.bytes(verdicts));
    }

    /** For a player that has no server to ask. The attachments are further entries. */
    public static void copyWith(
            PackageReader source, Verdicts verdicts, Map<String, byte[]> attachments, OutputStream target)
            throws IOException {
        Map<String, byte[]> added = new TreeMap<>(attachments);
        added.put(ENTRY, encode(verdicts));
        source.copyTo(target, added);
    }
}
