package org.hotwash.export.ocap;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.Release;
import org.hotwash.io.bytes.ParallelGzip;
import org.hotwash.io.concurrent.SpareCores;
import org.hotwash.mission.Detail;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Slugs;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Series;
import org.jspecify.annotations.Nullable;

/**
 * Writes a package as a gzipped OCAP v1 recording that the players of 2025 and 2026 all load.
 *
 * <p>It streams: memory follows the number of entities and open markers, not the mission's length. UIDs and chat are
 * never written.
 */
public final class OcapExport {
    private OcapExport() {}

    /** Leaves the target open. The scratch folder needs about three times the package's size. */
    public static void write(PackageReader source, OutputStream target, Path scratchFolder) throws IOException {
        MissionInfo mission = source.manifest().mission();
        // Rows after the end go along, as they came. The players stop at endFrame.
        OcapIds ids = new OcapIds(source.storedEntities());
        int endFrame = endFrame(source.manifest());
        try (ParallelGzip gzip = new ParallelGzip(target, SpareCores.isInUse())) {
            OcapJsonWriter out = new OcapJsonWriter(gzip);
            out.ascii("{\"worldName\":").json(worldName(mission));
            out.ascii(",\"missionName\":").json(missionName(source.manifest()));
            out.ascii(",\"missionAuthor\":").json(mission.author());
            out.ascii(",\"captureDelay\":").json(mission.frameSeconds());
            out.ascii(",\"endFrame\":").number(endFrame);
            out.ascii(",\"tags\":").json(mission.tag());
            if (source.manifest().hideKills()) {
                // OCAP2 ignores the key, and another Hotwash heeds it.
                out.ascii(",\"hideKills\":true");
            }
            for (String key : List.of("addonVersion", "extensionVersion", "extensionBuild")) {
                out.put(',').json(key).put(':').json("Hotwash " + Release.VERSION);
            }
            out.ascii(",\"times\":[");
            if (!mission.dateOnly()) {
                OcapTimeWriter.write(source, endFrame, out);
            }
            out.ascii("],\"entities\":[");
            OcapEntityWriter.write(source, ids, out, scratchFolder);
            out.ascii("],\"events\":[");
            writeEvents(source, new OcapEventWriter(mission, ids::of), endFrame, out);
            out.ascii("],\"Markers\":[");
            OcapMarkerWriter.write(source, ids, endFrame, out);
            out.ascii("]}").flush();
        }
    }

    public static String worldName(MissionInfo mission) {
        return Slugs.ofWorld(mission.world());
    }

    public static String missionName(Manifest manifest) {
        String title = manifest.mission().title().isBlank()
                ? MissionInfo.UNTITLED
                : manifest.mission().title();
        return manifest.part() > 1 ? title + " (part " + manifest.part() + ")" : title;
    }

    /** How long an OCAP player takes to play it. */
    public static double durationSeconds(Manifest manifest) {
        return endFrame(manifest) * manifest.mission().frameSeconds();
    }

    /** The players stall on 0. */
    private static int endFrame(Manifest manifest) {
        return Math.max(1, manifest.lastFrame());
    }

    /** The 2025 player never draws the last frame, so the mission's end goes before it. */
    private static void writeEvents(PackageReader source, OcapEventWriter events, int endFrame, OcapJsonWriter out)
            throws IOException {
        source.forEachEvent(Series.EVENTS, event -> {
            if (event.frame() < endFrame || event.detail() instanceof Detail.Outcome) {
                writeIfAny(events.write(Math.min(event.frame(), endFrame - 1), event.detail()), out);
            }
        });
        source.forEachEvent(Series.EVENTS, event -> {
            if (event.frame() >= endFrame && !(event.detail() instanceof Detail.Outcome)) {
                writeIfAny(events.write(endFrame, event.detail()), out);
            }
        });
    }

    private static void writeIfAny(@Nullable ArrayNode event, OcapJsonWriter out) throws IOException {
        if (event != null) {
            out.commaUnlessFirst().json(event);
        }
    }
}
