package org.hotwash.ingest.relay;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;

/** A relay takes the game's surveys. This passes each finished one to a logger that lacks it. */
final class TerrainLines {
    private static final int BYTES_A_LINE = 256 << 10;

    private final Terrains terrains;
    private final boolean wanted;
    private final Set<String> had = new HashSet<>();

    /** A client that lists no terrains, not even none, gets none. */
    TerrainLines(Terrains terrains, JsonNode listed) {
        this.terrains = terrains;
        wanted = listed.isArray();
        listed.forEach(id -> had.add(id.asText()));
    }

    /** One terrain at a time, so that missions are not kept waiting. False if there was none to send. */
    boolean sendNext(OutputStream out) throws IOException {
        for (Terrain.About about : wanted ? terrains.surveys() : List.<Terrain.About>of()) {
            if (had.add(about.id())) {
                send(out, about.id());
                return true;
            }
        }
        return false;
    }

    private void send(OutputStream out, String id) throws IOException {
        try (InputStream file = Files.newInputStream(terrains.fileOf(id))) {
            for (boolean last = false; !last; ) {
                byte[] data = file.readNBytes(BYTES_A_LINE);
                last = data.length < BYTES_A_LINE;
                RelayLines.write(
                        out,
                        RelayLines.of("terrain").put("id", id).put("data", data).put("last", last));
            }
        }
    }
}
