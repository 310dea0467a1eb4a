package org.hotwash.simulator.island;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.simulator.Battle;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GameWorld;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Way;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What any island has. {@code -Dislands=100 -DislandSize=4096} tries others. */
@ParameterizedClass
@MethodSource("islands")
class IslandTest {
    @Parameter
    Island island;

    static Stream<GameWorld> islands() {
        return Stream.concat(
                Stream.of(Battle.land()),
                IntStream.range(0, Integer.getInteger("islands", 4))
                        .mapToObj(seed -> new Island(seed, Integer.getInteger("islandSize", 1024))));
    }

    @Test
    void itHasSomeOfEverything() {
        assertThat(island.places()).extracting(PlaceName::kind).contains("town", "village", "hill", "water", "local");
        assertThat(island.places()).extracting(PlaceName::name).doesNotHaveDuplicates();
        assertThat(island.roads())
                .extracting(Way::width)
                .contains(RoadBuilder.MAIN, RoadBuilder.LANE, RoadBuilder.TRACK);
        assertThat(island.rivers()).isNotEmpty();
        assertThat(island.buildings()).hasSizeGreaterThan(30);
        assertThat(island.treesIn(island.bounds())).hasSizeGreaterThan(300);
        assertThat(island.places()).anyMatch(place -> island.isInlandWater(place.east(), place.north()));
    }

    @Test
    void theSeaGoesAllRoundIt() {
        double size = island.bounds().width();
        List<Point> corners =
                List.of(Point.ZERO, new Point(size, 0), new Point(size, size), new Point(0, size), Point.ZERO);

        assertThat(Polylines.dense(corners, 20)).allMatch(point -> heightAt(point) < 0);
    }

    @Test
    void nothingStandsInTheWater() {
        assertThat(island.roads().stream().flatMap(road -> Polylines.dense(Polylines.of(road), 4).stream()))
                .allMatch(this::isDry);
        assertThat(island.buildings()).allMatch(house -> isDry(new Point(house.east(), house.north())));
        assertThat(island.treesIn(island.bounds())).allMatch(tree -> isDry(new Point(tree[0], tree[1])));
    }

    @Test
    void noHouseStandsOnARoad() {
        for (Way road : island.roads()) {
            Bounds near = road.extent().grown(20);
            List<Point> line = Polylines.dense(Polylines.of(road), 2);
            assertThat(island.buildings())
                    .filteredOn(house -> near.contains(house.east(), house.north()))
                    .noneMatch(house -> {
                        Point centre = new Point(house.east(), house.north());
                        return centre.nearestOf(line).distanceTo(centre) < (house.width() + road.width()) / 2 - 1.5;
                    });
        }
    }

    @Test
    void streamsRunDownhillToTheSeaTheLakeOrAnotherStream() {
        for (Way stream : island.rivers()) {
            List<Point> course = Polylines.of(stream);
            double lowest = Double.POSITIVE_INFINITY;
            for (Point point : course.subList(1, course.size())) {
                lowest = Math.min(lowest, Math.max(0, heightAt(point)));
                assertThat(heightAt(point)).as("at %s", point).isLessThan(lowest + 1.5);
            }
            Point mouth = course.get(course.size() - 1);
            boolean joins = island.rivers().stream()
                    .anyMatch(other ->
                            !other.equals(stream) && Polylines.of(other).contains(mouth));
            assertThat(joins || !isDry(mouth)).as("at %s", mouth).isTrue();
        }
    }

    @Test
    void theRoadsReachEveryLandmark() {
        Set<Point> reached = new HashSet<>(Polylines.of(island.roads().get(0)));
        for (boolean grew = true; grew; ) {
            grew = false;
            for (Way road : island.roads()) {
                List<Point> line = Polylines.of(road);
                grew |= line.stream().anyMatch(reached::contains) && reached.addAll(line);
            }
        }
        List<Point> network = List.copyOf(reached);

        assertThat(Stream.of(Landmark.values()).map(island::centreOf))
                .allMatch(centre -> centre.nearestOf(network).distanceTo(centre) < 30);
    }

    @Test
    void neighbouringBoxesShareOutTheTrees() {
        double size = island.bounds().width();
        List<double[]> halves = new ArrayList<>(island.treesIn(new Bounds(0, 300, size, 503)));
        halves.addAll(island.treesIn(new Bounds(0, 503, size, 700)));

        assertThat(halves.stream().map(Arrays::toString).sorted().toList())
                .isEqualTo(island.treesIn(new Bounds(-50, 300, size + 50, 700)).stream()
                        .map(Arrays::toString)
                        .sorted()
                        .toList());
    }

    @Test
    void aWalkFromOneSideOfTheLakeToTheOtherGoesRoundIt() {
        PlaceName lake = island.places().stream()
                .filter(place -> place.name().startsWith("Lake"))
                .findFirst()
                .orElseThrow();
        Point middle = new Point(lake.east(), lake.north());
        Point from = island.mainland().ashore(middle);
        Point to = island.mainland().ashore(middle.ahead(from.bearingTo(middle), 300));
        List<Point> walk = new ArrayList<>(List.of(from));
        walk.addAll(island.mainland().across(from, to));

        assertThat(Polylines.dense(walk, 2)).endsWith(to).allMatch(this::isDry);
    }

    private double heightAt(Point point) {
        return island.heightAt(point.east(), point.north());
    }

    private boolean isDry(Point point) {
        return heightAt(point) > 0 && !island.isInlandWater(point.east(), point.north());
    }
}
