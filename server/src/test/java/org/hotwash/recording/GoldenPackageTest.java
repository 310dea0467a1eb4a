package org.hotwash.recording;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.EventJson;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Snapshot;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every release must read these packages as their {@code .expected.json} says, in Java and in the browser. Add to them;
 * never change one.
 */
class GoldenPackageTest {
    private static final Path FOLDER = Path.of("src/test/resources/golden");

    static List<Path> packages() throws IOException {
        return DurableFiles.list(FOLDER, "*.zip");
    }

    @ParameterizedTest
    @MethodSource("packages")
    void readsAsExpected(Path file) throws IOException {
        PackageVerifier.verify(file);
        Path expected = FOLDER.resolve(file.getFileName().toString().replace(".zip", ".expected.json"));
        assertThat(Json.MAPPER.readTree(Json.bytes(describe(Recorded.read(file)))))
                .isEqualTo(Json.MAPPER.readTree(expected.toFile()));
    }

    /** A row is {@code [id, east, north, up, bearing, life, mounted, [[unit, seat], ...]]}, and then any pose. */
    static ObjectNode describe(Recorded recorded) {
        ObjectNode json =
                Json.MAPPER.createObjectNode().put("id", recorded.manifest().id());
        json.putPOJO("mission", recorded.manifest().mission())
                .putPOJO("remarks", recorded.manifest().remarks());
        json.putPOJO("entities", recorded.entities());
        ArrayNode snapshots = json.putArray("snapshots");
        for (Snapshot snapshot : recorded.snapshots()) {
            ArrayNode rows = snapshots
                    .addObject()
                    .put("frame", snapshot.frame())
                    .put("ms", snapshot.ms())
                    .putArray("rows");
            for (Sample sample : snapshot.samples()) {
                Position at = sample.position();
                ArrayNode row = rows.addArray()
                        .add(sample.id())
                        .add(at.east())
                        .add(at.north())
                        .add(at.up());
                ArrayNode crew = row.add(sample.bearing())
                        .add(sample.life().code())
                        .add(sample.mounted() ? 1 : 0)
                        .addArray();
                sample.crew()
                        .forEach(seat ->
                                crew.addArray().add(seat.unit()).add(seat.role().code()));
                if (sample.pose().isKnown()) {
                    row.addPOJO(Json.MAPPER
                            .<ObjectNode>valueToTree(sample.pose())
                            .put("stance", sample.pose().stance().code())
                            .without("known"));
                }
            }
        }
        json.putArray("events")
                .addAll(recorded.events().stream().map(EventJson::write).toList());
        return json;
    }
}
