package org.hotwash.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hotwash.simulator.Review.sized;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Side;
import org.hotwash.mission.Update;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class BattleTest {

    static Stream<BattleOptions> sizes() {
        return Stream.of(
                BattleOptions.ofSeed(1),
                conflict(),
                sized(2, 0, 1, 1),
                sized(2, 40, 100, 5),
                sized(9, 1, 300, 0.01),
                sized(2000, 200, 4, 30));
    }

    private static BattleOptions conflict() {
        Scenario conflict = Scenario.CONFLICT;
        return new BattleOptions(conflict, 1, conflict.units, conflict.vehicles, 60, 1, Instant.EPOCH);
    }

    @Test
    void conflictHas128PlayersWhileItsAiComesAndGoes() {
        List<ProfileChange> declared = new ArrayList<>();
        new Battle(conflict())
                .forEachRemaining(updates -> updates.forEach(update -> {
                    if (update instanceof Update.Declare declare) {
                        declared.addAll(declare.entities());
                    }
                }));

        assertThat(declared)
                .filteredOn(entity -> Boolean.TRUE.equals(entity.player()))
                .hasSize(128);
        assertThat(declared).hasSizeGreaterThan(728 + 60 + 40);
    }

    @Test
    void theSameSeedGivesTheSameBattleAndAnotherSeedAnother() {
        BattleOptions options = sized(40, 6, 200, 3);
        BattleOptions other = new BattleOptions(8, 40, 6, 200, 3, options.startedAt());

        assertThat(run(options).equals(run(options))).isTrue();
        assertThat(run(options).equals(run(other))).isFalse();
    }

    @Test
    void itOpensWithTheMissionAndStopsAfterItsLastFrame() {
        Battle battle = new Battle(sized(2, 0, 1, 1));

        assertThat(battle.next())
                .startsWith(new Update.Start(battle.info(), Axes.EAST_NORTH_UP))
                .endsWith(new Update.End("missionEnd"));
        assertThat(battle.info().world()).isEqualTo("hotwash_island");
        assertThat(battle.info().sideOf("USSR")).isEqualTo(Side.EAST);
        assertThat(battle.hasNext()).isFalse();
        assertThatThrownBy(battle::next).isInstanceOf(NoSuchElementException.class);
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void eachFrameTellsItsUpdatesInOrderAndAccountsForEveryEntity(BattleOptions options) {
        Battle battle = new Battle(options);
        TreeSet<Integer> present = new TreeSet<>();
        int nextId = 0;
        for (int frame = 0; frame < options.frames(); frame++) {
            List<Update> updates = battle.next();
            String kinds = updates.stream()
                    .map(update -> update.getClass().getSimpleName())
                    .collect(Collectors.joining(" "));
            assertThat(kinds)
                    .matches((frame == 0 ? "Start " : "") + "(Declare )?Frame( Events)?"
                            + (battle.hasNext() ? "" : " End"));
            for (Update update : updates) {
                if (update instanceof Update.Declare declare) {
                    for (ProfileChange entity : declare.entities()) {
                        assertThat(entity.id()).isEqualTo(nextId++);
                        present.add(entity.id());
                    }
                } else if (update instanceof Update.Frame rows) {
                    assertThat(rows.frame()).isEqualTo(frame);
                    assertThat(rows.ms()).isEqualTo(battle.info().nominalMs(frame));
                    rows.removed().forEach(id -> assertThat(present.remove(id)).isTrue());
                    assertThat(rows.samples().stream().map(Sample::id).toList()).isEqualTo(List.copyOf(present));
                } else if (update instanceof Update.Events batch) {
                    long earliest = battle.info().nominalMs(frame);
                    for (Event event : batch.events()) {
                        assertThat(event.frame()).isEqualTo(frame);
                        assertThat(event.ms()).isBetween(earliest, battle.info().nominalMs(frame + 1) - 1);
                        earliest = event.ms();
                    }
                }
            }
        }
    }

    @Test
    void aChangeHoldsOnlyWhatHasChanged() {
        Map<Integer, Profile> profiles = new HashMap<>();
        List<ProfileChange> changes = new ArrayList<>();
        for (Update update : run(BattleOptions.ofSeed(2))) {
            if (update instanceof Update.Declare declare) {
                declare.entities()
                        .forEach(entity -> profiles.put(
                                entity.id(), entity.applyTo(Profile.placeholder(entity.kind(), entity.id()))));
            } else if (update instanceof Update.Frame frame) {
                for (ProfileChange change : frame.changes()) {
                    Profile old = profiles.get(change.id());
                    assertThat(change.player()).isNotEqualTo(old.player());
                    assertThat(change.group()).isNotEqualTo(old.group());
                    assertThat(change.role()).isNotEqualTo(old.role());
                    assertThat(change.applyTo(old)).isNotEqualTo(old);
                    profiles.put(change.id(), change.applyTo(old));
                    changes.add(change);
                }
            }
        }
        assertThat(changes).isNotEmpty().allMatch(change -> change.name() == null && change.kind() == null);
    }

    @Test
    void aLongBattleKeepsGoingWithoutGrowing() {
        Review battle = Review.of(sized(40, 8, 360, 60));

        assertThat(battle.truth().snapshots())
                .allSatisfy(snapshot -> assertThat(snapshot.samples()).hasSizeLessThan(2 * (40 + 8) + 16));
        assertThat(battle.events(Detail.Objective.class)).anyMatch(event -> event.frame() > 330);
        assertThat(battle.details(Detail.Objective.class))
                .anyMatch(objective ->
                        objective.contested() && objective.faction().equals("USSR"));
        assertThat(battle.rows(359)).filteredOn(row -> row.life() == Life.ALIVE).hasSizeGreaterThan(24);
    }

    @ParameterizedTest
    @CsvSource({"1, US", "3, USSR"})
    void theSeedDecidesWhoWins(long seed, String winner) {
        assertThat(Review.of(BattleOptions.ofSeed(seed)).details(Detail.Outcome.class))
                .extracting(Detail.Outcome::winner)
                .containsExactly(winner);
    }

    @Test
    void aShortBattleStartsCloseEnoughToHaveAFight() {
        assertThat(Review.of(sized(32, 4, 180, 1)).details(Detail.Killed.class)).isNotEmpty();
    }

    private static List<Update> run(BattleOptions options) {
        List<Update> updates = new ArrayList<>();
        new Battle(options).forEachRemaining(updates::addAll);
        return updates;
    }
}
