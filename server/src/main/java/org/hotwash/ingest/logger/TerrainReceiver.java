package org.hotwash.ingest.logger;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.Terrains;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts together the terrains that a relay sends over one connection, and adds them to the logger's own. */
final class TerrainReceiver implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(TerrainReceiver.class);
    private static final long MOST_BYTES = 64 << 20;

    private final Terrains terrains;
    private final Path draft;
    private long bytes;

    TerrainReceiver(Terrains terrains, Path draft) {
        this.terrains = terrains;
        this.draft = draft;
    }

    /** A terrain that fails is only logged: the missions on the same connection matter more. */
    void take(JsonNode line) {
        try {
            byte[] data = Base64.getDecoder().decode(line.path("data").asText());
            if (bytes + data.length <= MOST_BYTES) {
                Files.write(
                        draft,
                        data,
                        StandardOpenOption.CREATE,
                        bytes == 0 ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
            }
            bytes += data.length;
            if (line.path("last").asBoolean()) {
                LOG.info(
                        "The relay has passed on its survey of {}",
                        Slugs.ofWorld(terrains.add(draft).world()));
            }
        } catch (IOException | IllegalArgumentException failure) {
            LOG.warn("Cannot keep a terrain from the relay: {}", Failures.describe(failure));
        }
        bytes = line.path("last").asBoolean() ? 0 : bytes;
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(draft);
    }
}
