package org.hotwash.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hotwash.simulator.Review.metresBetween;
import static org.hotwash.simulator.Review.sized;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Snapshot;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** What must hold in a battle of any size, at any frame rate. */
@Tag("slow")
class BattlePhysicsTest {
    static final List<Review> BATTLES = Stream.of(
                    BattleOptions.ofSeed(5),
                    sized(24, 5, 3000, 0.1),
                    sized(60, 12, 700, 5),
                    sized(2, 3, 1500, 2),
                    sized(2000, 150, 40, 5))
            .map(Review::of)
            .toList();

    @ParameterizedTest
    @FieldSource("BATTLES")
    void itStartsWithTheForcesAskedForAndNeverHasMore(Review battle) {
        BattleOptions options = battle.options();

        assertThat(battle.rows(0)).hasSize(options.units() + options.vehicles());
        assertThat(battle.truth().snapshots()).allMatch(snapshot -> {
            List<Sample> living = snapshot.samples().stream()
                    .filter(row -> row.life() != Life.DEAD)
                    .toList();
            long units = living.stream().filter(row -> battle.isUnit(row.id())).count();
            return units <= options.units() && living.size() - units <= options.vehicles();
        });
    }

    @ParameterizedTest
    @FieldSource("BATTLES")
    void nothingMovesFasterThanItCouldOrLeavesTheMap(Review battle) {
        double seconds = battle.options().frameSeconds();
        assertEveryMove(battle, (from, to) -> {
            double limit = battle.declared(to.id()).role().equals("heli") ? 48 : 15;
            if (battle.isUnit(to.id())) {
                // One who is blown out of a vehicle may have ridden part of the way.
                limit = from.mounted() || to.mounted() || (seconds > 1 && to.life() == Life.DEAD) ? 48 : 4.8;
            }
            return metresBetween(from.position(), to.position()) <= limit * seconds + 0.02
                    && Math.min(to.position().east(), to.position().north()) >= 0
                    && Math.max(to.position().east(), to.position().north()) <= 409_600;
        });
    }

    @ParameterizedTest
    @FieldSource("BATTLES")
    void theDeadStayDeadAndTheFallenLieStill(Review battle) {
        assertEveryMove(battle, (from, to) -> switch (from.life()) {
            case DEAD -> to.equals(from);
            case UNCONSCIOUS -> to.life() != Life.UNCONSCIOUS || to.position().equals(from.position());
            case ALIVE -> true;
        });
    }

    @ParameterizedTest
    @FieldSource("BATTLES")
    void ridersAreWhereTheirVehicleIsWithTheDriverFirst(Review battle) {
        for (Snapshot snapshot : battle.truth().snapshots()) {
            Map<Integer, Sample> riders = new HashMap<>();
            snapshot.samples().stream().filter(Sample::mounted).forEach(row -> riders.put(row.id(), row));
            for (Sample vehicle : snapshot.samples()) {
                for (Seat seat : vehicle.crew()) {
                    assertThat(riders.remove(seat.unit()).position()).isEqualTo(vehicle.position());
                    assertThat(seat.role() == Seat.Role.DRIVER)
                            .isEqualTo(seat.equals(vehicle.crew().get(0)));
                }
            }
            assertThat(riders).isEmpty();
        }
    }

    @ParameterizedTest
    @FieldSource("BATTLES")
    void eventsNameOnlyThoseWhoAreThereAndTheDeadTakeNoPart(Review battle) {
        Set<Integer> dead = new HashSet<>();
        for (Event event : battle.truth().events()) {
            if (event.detail() instanceof Detail.Shot shot) {
                assertThat(dead.contains(shot.shooter())).isFalse();
                assertThat(battle.row(shot.shooter(), event.frame())
                                .orElseThrow()
                                .life())
                        .isEqualTo(Life.ALIVE);
            } else if (event.detail() instanceof Detail.Attack attack) {
                assertThat(dead.contains(attack.victim())).isFalse();
                assertThat(battle.row(attack.victim(), event.frame())).isPresent();
                assertThat(battle.truth().entities().get(attack.attacker()).firstFrame())
                        .isBetween(0, event.frame());
            }
            if (event.detail() instanceof Detail.Killed killed) {
                dead.add(killed.victim());
                assertThat(battle.row(killed.victim(), event.frame() + 1)
                                .orElseThrow()
                                .life())
                        .isEqualTo(Life.DEAD);
            }
        }
    }

    @ParameterizedTest
    @FieldSource("BATTLES")
    void onlyMarkersThatAreOnTheMapAreMovedOrRemoved(Review battle) {
        Set<String> markers = new HashSet<>();
        for (Detail.MarkerChange change : battle.details(Detail.MarkerChange.class)) {
            if (change instanceof Detail.Marker) {
                markers.add(change.id());
            }
            assertThat(markers).contains(change.id());
            if (change instanceof Detail.MarkerRemoved) {
                markers.remove(change.id());
            }
        }
    }

    @Test
    void theFrameRateDoesNotChangeHowFastAnyoneGoes() {
        assertThat(firstAdvance(0.1)).isCloseTo(firstAdvance(5), within(8.0)).isGreaterThan(60);
    }

    /** How far the first squad leader gets in the 40 seconds before he meets the enemy. */
    private static double firstAdvance(double frameSeconds) {
        int frames = (int) Math.round(40 / frameSeconds) + 1;
        List<Sample> track = Review.of(sized(16, 0, frames, frameSeconds)).track(0);
        return metresBetween(track.get(0).position(), track.get(frames - 1).position());
    }

    private static void assertEveryMove(Review battle, BiPredicate<Sample, Sample> isPossible) {
        Map<Integer, Sample> previous = new HashMap<>();
        List<String> impossible = new ArrayList<>();
        for (Snapshot snapshot : battle.truth().snapshots()) {
            for (Sample to : snapshot.samples()) {
                Sample from = previous.put(to.id(), to);
                if (from != null && !isPossible.test(from, to)) {
                    impossible.add("frame " + snapshot.frame() + ": " + from + " to " + to);
                }
            }
        }
        assertThat(impossible).isEmpty();
    }
}
