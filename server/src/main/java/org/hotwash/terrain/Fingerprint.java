package org.hotwash.terrain;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.json.JsonValues;

/**
 * Tells terrains apart where names cannot: a scenario's path need not name its terrain, and both games have an Everon.
 *
 * @param probes heights in whole metres, at points that the game always chooses in the same way
 */
public record Fingerprint(String game, Bounds bounds, List<Integer> probes) {
    private static final int PROBES_A_SIDE = 5;
    private static final int ID_CHARACTERS = 16;

    /** As the Reforger addon takes it: at the centres of five by five equal cells, in rows from the south-west. */
    public static Fingerprint of(String game, GameWorld land) {
        Bounds bounds = land.bounds();
        List<Integer> probes = new ArrayList<>();
        for (int row = 0; row < PROBES_A_SIDE; row++) {
            for (int column = 0; column < PROBES_A_SIDE; column++) {
                probes.add((int) Math.round(land.heightAt(
                        bounds.west() + (column + 0.5) * bounds.width() / PROBES_A_SIDE,
                        bounds.south() + (row + 0.5) * bounds.depth() / PROBES_A_SIDE)));
            }
        }
        return new Fingerprint(game, bounds, probes);
    }

    /** Empty unless the message has a {@code terrain} with usable bounds and probes. */
    public static Optional<Fingerprint> read(JsonNode message) {
        JsonNode terrain = message.path("terrain");
        double[] edges = terrain.path("bounds")
                .valueStream()
                .mapToDouble(JsonValues::number)
                .toArray();
        List<Integer> probes =
                terrain.path("probes").valueStream().map(JsonNode::asInt).toList();
        boolean usable = edges.length == 4
                && Arrays.stream(edges).allMatch(edge -> Math.abs(edge) <= 1e6)
                && edges[2] - edges[0] >= 1
                && edges[3] - edges[1] >= 1
                && !probes.isEmpty();
        return usable
                ? Optional.of(new Fingerprint(
                        JsonValues.text(message.path("game")),
                        new Bounds(edges[0], edges[1], edges[2], edges[3]),
                        probes))
                : Optional.empty();
    }

    public static boolean isId(String text) {
        return text.matches("[0-9a-f]{" + ID_CHARACTERS + "}");
    }

    public String id() {
        List<Long> edges = DoubleStream.of(bounds.west(), bounds.south(), bounds.east(), bounds.north())
                .mapToObj(Math::round)
                .toList();
        return Digests.hex(game + edges + probes, ID_CHARACTERS / 2);
    }
}
