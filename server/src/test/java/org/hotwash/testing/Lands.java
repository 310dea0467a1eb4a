package org.hotwash.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.hotwash.io.json.Json;
import org.hotwash.io.net.WebAddress;
import org.hotwash.simulator.client.FeedClient;
import org.hotwash.simulator.client.SurveyClient;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.terrain.GameWorld;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Way;

/** Terrains for tests. */
public final class Lands {
    public static final String WORLD = "cone";

    private Lands() {}

    public static SurveyClient surveyOf(GameWorld land, TestServer server) {
        return new SurveyClient(new FeedClient(WebAddress.parse(server.url()), ""), "reforger", WORLD, land);
    }

    /** The keys by which a mission's start says that it is on this land. */
    public static String startKeys(String game, GameWorld land) {
        Fingerprint fingerprint = Fingerprint.of(game, land);
        return "'game':'%s','terrain':{'bounds':%s,'probes':%s}"
                .formatted(game, new String(Json.bytes(land.bounds()), UTF_8), fingerprint.probes());
    }

    /**
     * An island whose every part is known by arithmetic: a cone 100 m high with its shore 400 m from the peak, which is
     * in the middle of a square kilometre.
     */
    public record Cone(double west, double south) implements GameWorld {
        public static final Cone AT_ORIGIN = new Cone(0, 0);

        @Override
        public Bounds bounds() {
            return new Bounds(west, south, west + 1000, south + 1000);
        }

        @Override
        public double heightAt(double east, double north) {
            return 100 - Math.hypot(east - west - 500, north - south - 500) / 4;
        }

        @Override
        public OptionalDouble seaLevel() {
            return OptionalDouble.of(0);
        }

        @Override
        public boolean isInlandWater(double east, double north) {
            return Math.hypot(east - west - 500, north - south - 750) < 30;
        }

        /** A wood from 600 to 700 east and 400 to 600 north. */
        @Override
        public List<double[]> treesIn(Bounds box) {
            return IntStream.range(0, 200)
                    .mapToObj(tree -> new double[] {west + 605 + tree % 10 * 10, south + 405 + tree / 10 * 10})
                    .filter(tree -> box.contains(tree[0], tree[1]))
                    .toList();
        }

        /** One road in two pieces, as Arma 3 gives them, and a track. */
        @Override
        public List<Way> roads() {
            return List.of(way(8, 300, 300, 500, 300), way(8, 500.2, 300, 700, 300), way(3, 500, 300, 500, 450));
        }

        @Override
        public List<Way> rivers() {
            return List.of(way(6, 400, 500, 100, 500));
        }

        private Way way(double width, double fromEast, double fromNorth, double toEast, double toNorth) {
            return new Way(width, new double[] {west + fromEast, south + fromNorth, west + toEast, south + toNorth});
        }

        @Override
        public List<Building> buildings() {
            return List.of(
                    new Building(west + 400, south + 350, 10, 30, 90),
                    new Building(west + 440, south + 350, 8, 8, 0, 12.5));
        }

        @Override
        public List<PlaceName> places() {
            return List.of(
                    new PlaceName("Пик <b>", "hill", west + 500, south + 500),
                    new PlaceName("Sainte-Hélène", "village", west + 400, south + 330));
        }
    }
}
