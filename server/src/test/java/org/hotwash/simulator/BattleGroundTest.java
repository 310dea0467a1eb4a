package org.hotwash.simulator;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.simulator.Review.metresBetween;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.terrain.GameWorld;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** How a battle keeps to its island. It looks at the ground only through {@link GameWorld}, as a survey does. */
@Tag("slow")
class BattleGroundTest {
    static final List<Review> BATTLES = BattlePhysicsTest.BATTLES;

    private static final GameWorld ISLAND = Battle.land();
    private static final Review DEFAULT = BATTLES.get(0);

    @Test
    void theMissionNamesTheIslandAndFightsForItsPlaces() {
        MissionInfo info = DEFAULT.truth().info();

        assertThat(info.terrain()).isEqualTo(Fingerprint.of(info.game(), ISLAND).id());
        assertThat(DEFAULT.details(Detail.Objective.class))
                .isNotEmpty()
                .allMatch(objective -> ISLAND.places().stream()
                        .anyMatch(place -> place.name().equals(objective.name())
                                && metresBetween(
                                                objective.position(), Position.ofMetres(place.east(), place.north(), 0))
                                        < 1));
    }

    @ParameterizedTest
    @FieldSource("BATTLES")
    void allAreOnDryGroundOrFlyingClearOfIt(Review battle) {
        assertThat(rows(battle)
                        .filter(row -> {
                            Position at = row.position();
                            double above = at.up() / 100.0 - Math.max(0, groundAt(at));
                            boolean dry =
                                    groundAt(at) > 0 && !ISLAND.isInlandWater(at.east() / 100.0, at.north() / 100.0);
                            boolean mayFly = row.mounted()
                                    || battle.declared(row.id()).role().equals("heli");
                            return !((dry && Math.abs(above) < 0.05) || (mayFly && above > (dry ? 0 : 2.9)));
                        })
                        .limit(3))
                .isEmpty();
    }

    @ParameterizedTest
    @FieldSource("BATTLES")
    void noBulletPassesThroughAHill(Review battle) {
        Set<Long> blasts =
                battle.events(Detail.Explosion.class).stream().map(Event::ms).collect(Collectors.toSet());

        assertThat(battle.events(Detail.Shot.class))
                .filteredOn(event -> !blasts.contains(event.ms()))
                .noneMatch(event -> deepestUnderground((Detail.Shot) event.detail()) > 0.5);
    }

    @Test
    void trucksDoMostOfTheirDrivingOnRoads() {
        List<Position> moving = new ArrayList<>();
        Map<Integer, Position> last = new HashMap<>();
        rows(DEFAULT)
                .filter(row -> DEFAULT.declared(row.id()).role().equals("truck"))
                .forEach(row -> {
                    Position before = last.put(row.id(), row.position());
                    if (before != null && metresBetween(before, row.position()) > 8) {
                        moving.add(row.position());
                    }
                });

        assertThat(moving.stream().filter(BattleGroundTest::isOnRoad).count())
                .isGreaterThan(Math.max(300, moving.size() * 6 / 10));
    }

    private static Stream<Sample> rows(Review battle) {
        return battle.truth().snapshots().stream().flatMap(snapshot -> snapshot.samples().stream());
    }

    private static double groundAt(Position at) {
        return ISLAND.heightAt(at.east() / 100.0, at.north() / 100.0);
    }

    private static double deepestUnderground(Detail.Shot shot) {
        Position from = requireNonNull(shot.origin());
        Position to = requireNonNull(shot.target());
        double deepest = 0;
        for (int percent = 0; percent <= 100; percent += 2) {
            Position at = new Position(
                    from.east() + (to.east() - from.east()) * percent / 100,
                    from.north() + (to.north() - from.north()) * percent / 100,
                    from.up() + (to.up() - from.up()) * percent / 100);
            deepest = Math.max(deepest, groundAt(at) - at.up() / 100.0);
        }
        return deepest;
    }

    private static boolean isOnRoad(Position at) {
        return ISLAND.roads().stream()
                .anyMatch(road -> IntStream.range(1, road.size())
                        .anyMatch(i -> Line2D.ptSegDist(
                                        road.east(i - 1),
                                        road.north(i - 1),
                                        road.east(i),
                                        road.north(i),
                                        at.east() / 100.0,
                                        at.north() / 100.0)
                                < road.width() / 2));
    }
}
