package org.hotwash.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.hotwash.io.json.Json;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

class GeoJsonTest extends WithSkirmish {
    private static final double METRES_A_DEGREE = 111_319.49;

    private List<JsonNode> layer(String name) throws IOException {
        JsonNode collection = Json.MAPPER.readTree(export("geojson").toFile());
        assertThat(collection.get("type").asText()).isEqualTo("FeatureCollection");
        assertThat(collection.get("features"))
                .allMatch(feature -> feature.get("type").asText().equals("Feature") && feature.has("geometry"));
        return collection
                .get("features")
                .valueStream()
                .filter(feature -> feature.at("/properties/layer").asText().equals(name))
                .toList();
    }

    @Test
    void aTrackRunsThroughChunksWithATimeForEachPoint() throws IOException {
        JsonNode track = layer("track").stream()
                .filter(each -> each.at("/properties/entity").asInt() == 1)
                .findFirst()
                .orElseThrow();
        JsonNode points = track.at("/geometry/coordinates");
        JsonNode seconds = track.at("/properties/point_seconds");
        assertThat(track.at("/properties/name").asText()).isEqualTo(Skirmish.SHOOTER);
        assertThat(seconds.valueStream().map(JsonNode::asInt))
                .containsExactlyElementsOf(IntStream.range(0, Skirmish.FRAMES)
                        .filter(second -> second <= 10 || second >= 20)
                        .boxed()
                        .toList());
        assertThat(points).hasSameSizeAs(seconds);
        for (int index = 0; index < points.size(); index++) {
            assertThat(points.get(index).get(0).asDouble() * METRES_A_DEGREE)
                    .isCloseTo(Skirmish.eastAt(seconds.get(index).asInt()), within(0.02));
            assertThat(points.get(index).get(1).asDouble() * METRES_A_DEGREE).isCloseTo(2000, within(0.02));
        }
    }

    @Test
    void whoeverStandsStillIsAPointAndATrackEndsWithDeathOrLeaving() throws IOException {
        assertThat(layer("track"))
                .map(track -> track.at("/properties/entity") + " "
                        + track.at("/geometry/type").asText() + " " + track.at("/properties/point_seconds/0") + "-"
                        + track.at("/properties/end_seconds"))
                .containsExactlyInAnyOrder(
                        "1 LineString 0-299", "2 Point 0-30", "3 Point 0-39", "3 Point 50-299", "4 Point 0-299");
    }

    @Test
    void aKillLiesInItsEngagementWhoseRingRunsAnticlockwise() throws IOException {
        JsonNode kill = layer("kill").get(0);
        JsonNode engagement = layer("engagement").get(0);
        assertThat(kill.at("/properties/attacker").asText()).isEqualTo(Skirmish.SHOOTER);
        assertThat(kill.at("/properties/engagement")).isEqualTo(engagement.at("/properties/engagement"));
        Coordinate[] ring = engagement
                .at("/geometry/coordinates/0")
                .valueStream()
                .map(GeoJsonTest::coordinate)
                .toArray(Coordinate[]::new);
        assertThat(ring[0]).isEqualTo(ring[ring.length - 1]);
        assertThat(Orientation.isCCW(ring)).isTrue();
        assertThat(new Envelope(ring[0], ring[2]).contains(coordinate(kill.at("/geometry/coordinates"))))
                .isTrue();
    }

    private static Coordinate coordinate(JsonNode position) {
        return new Coordinate(position.get(0).asDouble(), position.get(1).asDouble());
    }
}
