package org.hotwash.export.athena;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.hotwash.formats.athena.AthenaImport;
import org.hotwash.io.json.Json;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Update;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackagePlayback;
import org.hotwash.recording.PackageReader;

/** Writes a package as a zip in the layout of Athena Desktop's recordings: a frame a second, five minutes to a file. */
public final class AthenaExport {
    private static final int FRAMES_A_FILE = 300;
    /** A longer stretch with no frames is cut to this. */
    private static final int LONGEST_STILL = 3_600;

    private final Manifest manifest;
    private final AthenaScene scene;
    private final ZipOutputStream zip;
    private long second = -1;
    private int written;

    private AthenaExport(PackageReader source, OutputStream target) throws IOException {
        manifest = source.manifest();
        scene = new AthenaScene(manifest.mission(), source.entitiesById());
        zip = new ZipOutputStream(new BufferedOutputStream(target));
    }

    /** Leaves the target open. UIDs and chat are never written. */
    public static void write(PackageReader source, OutputStream target) throws IOException {
        AthenaExport export = new AthenaExport(source, target);
        PackagePlayback.play(source, export::take);
        export.writeChild();
        export.endFile();
        export.zip.finish();
        export.zip.flush();
    }

    private void take(List<Update> updates) throws IOException {
        for (Update update : updates) {
            if (update instanceof Update.Frame frame) {
                long due = (manifest.mission().nominalMs(frame.frame()) + 999) / 1000;
                for (long still = second < 0 ? 0 : Math.min(LONGEST_STILL, due - second); still > 0; still--) {
                    writeChild();
                }
                second = due;
            }
            scene.apply(update);
        }
    }

    private void writeChild() throws IOException {
        if (written % FRAMES_A_FILE == 0) {
            beginFile();
        } else {
            zip.write(',');
        }
        zip.write(Json.bytes(scene.toChild(
                guid("frame " + written), manifest.mission().startedAt().plusSeconds(written))));
        written++;
    }

    private void beginFile() throws IOException {
        if (written > 0) {
            endFile();
        }
        MissionInfo mission = manifest.mission();
        long seconds = mission.nominalMs(manifest.lastFrame()) / 1000 + 1;
        Instant end =
                mission.startedAt().plusSeconds(Math.max(written + 1, Math.min(written + FRAMES_A_FILE, seconds)));
        zip.putNextEntry(new ZipEntry(AthenaImport.FILE_NAME.format(end) + ".json"));
        ObjectNode head = Json.MAPPER
                .createObjectNode()
                .put("name", mission.title())
                .put("map", mission.world())
                .put("profile", "")
                .put("author", mission.author())
                .put("description", "")
                .put("ismultiplayer", "true")
                .put("steamid", "");
        zip.write(("{\"Format\":\"v2\",\"MissionGUID\":\"" + guid("mission") + "\",\"Mission\":" + head
                        + ",\"Children\":[")
                .getBytes(UTF_8));
    }

    private void endFile() throws IOException {
        zip.write("]}".getBytes(UTF_8));
    }

    private String guid(String of) {
        return UUID.nameUUIDFromBytes((manifest.id() + of).getBytes(UTF_8)).toString();
    }
}
