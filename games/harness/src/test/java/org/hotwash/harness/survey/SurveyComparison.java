package org.hotwash.harness.survey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.simulator.island.Island;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.GameWorld;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.Way;
import org.hotwash.testing.TestServer;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;

/** Compares what Hotwash has stored with the land that a stand-in game was given. */
public record SurveyComparison(Terrain terrain, GameWorld land) {
    public static final GameWorld ISLAND = new Island(7, 800);

    /** Replies after which a game asks no more: the status, the body, and the reason in its log. */
    public static final String FINAL_ANSWERS = """
            404 | Not found                                   | status 404
            400 | {"error":"no","retry":false}                | status 400
            200 | {"retry":false,"want":[9,3,0,0,10,64,64]}   | cannot measure
            200 | {"retry":false,"want":[9,1,0,0,10,9999,64]} | cannot measure
            """;

    /** Half a decimetre, and what 32-bit floats lose. */
    private static final double ROUNDING = 0.06;

    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    public static List<Terrain.About> allIn(TestServer server) {
        return terrainsOf(server).all();
    }

    /** The only terrain that this Hotwash has. */
    public static SurveyComparison in(TestServer server, GameWorld land) throws IOException {
        assertThat(allIn(server)).hasSize(1);
        return new SurveyComparison(
                terrainsOf(server).read(allIn(server).get(0).id()).orElseThrow(), land);
    }

    private static Terrains terrainsOf(TestServer server) {
        return new Terrains(server.data().resolve("maps"));
    }

    public Terrain.About about() {
        return terrain.about();
    }

    /** All but the sea and the rivers, which the games know differently. */
    public SurveyComparison assertMatches() {
        assertThat(about().bounds()).isEqualTo(land.bounds());
        assertRaster("height", terrain.heights(), land::heightAt);
        assertWater();
        double half = terrain.trees().lattice().step() / 2;
        assertRaster(
                "trees",
                terrain.trees(),
                (east, north) -> land.treesIn(new Bounds(east, north, east, north).grown(half))
                        .size());
        assertBuildings();
        assertWays(terrain.features().roads(), land.roads());
        assertThat(about().places())
                .usingRecursiveComparison()
                .withEqualsForType((one, other) -> Math.abs(one - other) < ROUNDING, Double.class)
                .ignoringCollectionOrder()
                .isEqualTo(land.places());
        return this;
    }

    public void assertRiversMatch() {
        assertWays(terrain.features().rivers(), land.rivers());
    }

    private static void assertRaster(String name, Raster raster, DoubleBinaryOperator truth) {
        Raster.Lattice lattice = raster.lattice();
        for (int index = 0; index < lattice.size(); index++) {
            double east = lattice.west() + index % lattice.columns() * lattice.step();
            double north = lattice.south() + Math.floorDiv(index, lattice.columns()) * lattice.step();
            double expected = truth.applyAsDouble(east, north);
            if (Math.abs(raster.values()[index] - expected) > ROUNDING) {
                throw new AssertionError(
                        "%s at %s, %s: %s, not %s".formatted(name, east, north, raster.values()[index], expected));
            }
        }
    }

    /** A terrain without any has a raster of one point. */
    private void assertWater() {
        Raster.Lattice lattice = terrain.heights().lattice();
        Raster water = terrain.water().lattice().equals(lattice) ? terrain.water() : Raster.blank(lattice);
        assertRaster("water", water, (east, north) -> land.isInlandWater(east, north) ? 1 : 0);
    }

    private void assertBuildings() {
        List<Building> stored = terrain.features().buildings();
        assertThat(stored).hasSameSizeAs(land.buildings());
        for (Building real : land.buildings()) {
            Building nearest = stored.stream()
                    .min(Comparator.comparingDouble(
                            one -> Math.hypot(one.east() - real.east(), one.north() - real.north())))
                    .orElseThrow();
            assertThat(new double[] {nearest.east(), nearest.north(), nearest.width(), nearest.length()})
                    .containsExactly(
                            new double[] {real.east(), real.north(), real.width(), real.length()}, within(ROUNDING));
            assertThat(Math.IEEEremainder(nearest.bearing() - real.bearing(), 360))
                    .isCloseTo(0, within(0.51));
        }
    }

    /** Width by width, and by the ground that they cover, since Hotwash joins pieces that meet. */
    private static void assertWays(List<Way> stored, List<Way> real) {
        Map<Long, Geometry> found = byWidth(stored);
        Map<Long, Geometry> expected = byWidth(real);
        assertThat(found.keySet()).isEqualTo(expected.keySet());
        expected.forEach((width, lines) -> {
            assertThat(lines.buffer(1).covers(found.get(width)))
                    .as("no stray way")
                    .isTrue();
            assertThat(found.get(width).buffer(1).covers(lines))
                    .as("no missing way")
                    .isTrue();
            assertThat(found.get(width).getLength()).isCloseTo(lines.getLength(), within(lines.getLength() / 100));
        });
    }

    private static Map<Long, Geometry> byWidth(List<Way> ways) {
        return ways.stream()
                .collect(Collectors.groupingBy(
                        way -> Math.round(way.width() * 10),
                        Collectors.collectingAndThen(
                                Collectors.mapping(SurveyComparison::line, Collectors.toList()),
                                GEOMETRY::buildGeometry)));
    }

    private static LineString line(Way way) {
        return GEOMETRY.createLineString(IntStream.range(0, way.size())
                .mapToObj(index -> new Coordinate(way.east(index), way.north(index)))
                .toArray(Coordinate[]::new));
    }
}
