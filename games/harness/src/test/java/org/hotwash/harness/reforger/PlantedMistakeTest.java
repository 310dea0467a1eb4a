package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hotwash.harness.battle.RecordingQueries.attacks;
import static org.hotwash.harness.battle.RecordingQueries.named;

import java.io.IOException;
import org.hotwash.harness.battle.TruthComparison;
import org.hotwash.harness.reforger.RestClient.Condition;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Life;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The harness is worth something only if it notices mistakes that compile. These are OCAP Reforger's. */
class PlantedMistakeTest extends WithReforgerGame {
    private static final BattleOptions BATTLE = new BattleOptions(7, 72, 10, 900, 1, EVENING);
    private static final GroundTruth TRUTH = GroundTruth.of(BATTLE);
    private static final int MISTAKES_SHOW_BY = 700;

    @Test
    void theShippedAddonPassesTheBattle() throws IOException {
        auditBattle();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            engine axes       | TrackedEntity  | Steps(at[2]), Steps(at[1])           | Steps(at[1]), Steps(at[2])                    | rows in frame 0
            no crews          | EntityRegistry | vehicle.CountAboard(unit);           | return;                                       | rows in frame
            no deletions      | Sampler        | m_Session.AddRemoval(tracked.m_iId); | ;                                             | rows in frame
            no empty vehicles | Vehicle        | int life = ALIVE;                    | int life = ALIVE; if (crew == "") return;     | rows in frame
            no wrecks         | Vehicle        | life = DEAD;                         | life = ALIVE;                                 | rows in frame
            no retry          | Sender         | Retry(status);                       | Dequeue(false);                               | frame
            the end as a hit  | Hits           | type != EDamageType.TRUE             | true                                          | events
            names as keys     | Names          | name = Readable(info.GetName());     | name = info.GetName();                        | #AR-Role
            APCs as cars      | Vehicle        | return "apc";                        | return "car";                                 | role=car
            """)
    void aMistakeShowsInTheBattle(String mistake, String file, String original, String planted, String complaint) {
        plant(file, original, planted);
        assertThatThrownBy(this::auditBattle).isInstanceOf(AssertionError.class).hasMessageContaining(complaint);
    }

    @Test
    void theShippedAddonPassesTheSkirmish() throws IOException {
        auditSkirmish();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            runs in the editor        | GameMode   | GetGame().InPlayMode()          | true                                                         | in the editor
            stops with a player left  | Recorder   | players == 0 && m_bHadPlayers   | players <= 1 && m_bHadPlayers                                | with one player left
            searches the world        | EntityRegistry | m_bSearched = true;         | ;                                                            | world queries
            a clipped session id      | Session    | m_iSequence++;                  | if (m_iSequence++ == 1) m_sId = m_sId.Substring(1, 35);      | the title
            raw control characters    | Json       | code > 0 && code < 32           | code == 10                                                   | control characters
            no frame for the last act | Sampler    | Advance(int.MAX);               | m_aList = null;                                              | the last frame
            the weapon in hand        | Hits       | return blow.SourceName();       | return Hotwash_Names.OfWeapon(attacker.Weapon());            | the weapon
            """)
    void aMistakeShowsInTheSkirmish(String mistake, String file, String original, String planted, String complaint) {
        plant(file, original, planted);
        assertThatThrownBy(this::auditSkirmish)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(complaint);
    }

    private void plant(String file, String original, String planted) {
        addon = Addon.compile(Addon.sourcesWith("Hotwash_" + file + ".c", original, planted));
    }

    private void auditBattle() throws IOException {
        ReforgerBattle stage = stage(BATTLE);
        stage.playUntil(2);
        // Mostly from the spool, which takes fewer requests.
        game.network.condition = Condition.DOWN;
        stage.playUntil(MISTAKES_SHOW_BY);
        game.network.condition = Condition.UP;
        game.endMission("");

        TruthComparison comparison = new TruthComparison(delivered(1).get(0), TRUTH, stage);
        comparison.assertFrames(0, MISTAKES_SHOW_BY);
        comparison.assertEvents(MISTAKES_SHOW_BY);
    }

    private void auditSkirmish() throws IOException {
        load().engine.gives("InPlayMode", false);
        game.start();
        game.run(1);
        assertThat(game.log).as("the log in the editor").isEmpty();

        start();
        Soldier able = player("Able", 0);
        Soldier baker = player("Baker", 10);
        game.run(2);
        game.lobby.leave(baker.playerId);
        game.run(2);
        assertThat(game.log).as("the log with one player left").noneMatch(line -> line.contains("Recording ended"));
        assertThat(game.worldQueries).as("world queries").isOne();

        game.api("AddEvent", "Ring\u0007");
        game.combat.arm(baker, game.combat.weapon("M16A2", "WT_RIFLE"));
        GameEntity mine = new GameEntity(game, "GenericEntity", HERE);
        mine.label = "M14";
        game.combat.damage(able, "EXPLOSIVE", baker, mine);
        game.combat.kill(able, baker);
        able.life = Life.DEAD;
        game.endMission("");
        Recorded recorded = delivered(1).get(0);
        assertThat(recorded.manifest().mission().title()).as("the title").isEqualTo("Test");
        assertThat(game.network.requests)
                .as("raw control characters")
                .noneMatch(request -> request.body().contains("\u0007"));
        assertThat(attacks(recorded, Detail.Killed.class))
                .as("the weapon")
                .containsExactly("Able by Baker with M14 at 10 m");
        var track = recorded.track(named(recorded, "Able").id());
        assertThat(track.get(track.lastKey()).life()).as("the last frame").isEqualTo(Life.DEAD);
    }
}
