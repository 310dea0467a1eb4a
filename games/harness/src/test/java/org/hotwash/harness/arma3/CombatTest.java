package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.attacks;

import java.io.IOException;
import org.hotwash.mission.Detail;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Who is blamed, and with what, although the game names no weapon. */
class CombatTest extends WithGameServer {
    private GameObject able;
    private GameObject baker;

    @BeforeEach
    void faceOff() throws IOException {
        load();
        able = soldier("Able", 0);
        able.weapon = game.config.weapon("MX");
        baker = soldier("Baker", 30);
        game.run(1);
    }

    @Test
    void aRecentShotNamesTheWeaponAndOtherwiseTheOneInHand() throws IOException {
        game.combat.land(game.combat.fire(able, "Throw", "HandGrenadeMuzzle", "HandGrenade", east(0)), east(30));
        game.combat.hit(baker, able);
        game.run(1);
        game.combat.land(game.combat.fire(able, "Launcher", "Underslung", "", east(0)), east(30));
        game.combat.hit(baker, able);
        game.run(11);
        game.combat.hit(baker, able);

        assertThat(attacks(finish(), Detail.Hit.class))
                .containsExactly(
                        "Baker by Able with RGO Grenade at 30 m",
                        "Baker by Able with 3GL at 30 m",
                        "Baker by Able with MX at 30 m");
    }

    @Test
    void aGunnerKillsWithTheTurretAndADriverWithTheVehicle() throws IOException {
        GameObject tank = vehicle("Tank", "Slammer");
        tank.weapon = game.config.weapon("Cannon");
        GameObject driver = soldier("Driver", 29);
        tank.crew.add(new GameObject.Place(able, "gunner", false));
        tank.crew.add(new GameObject.Place(driver, "driver", false));
        GameObject charlie = soldier("Charlie", 30);
        game.run(1);
        game.combat.kill(baker, able);
        game.combat.killWith(charlie, driver, game.world.nothing);

        assertThat(attacks(finish(), Detail.Killed.class))
                .containsExactly("Baker by Able with Cannon at 30 m", "Charlie by Driver with Slammer at 1 m");
    }

    @Test
    void bleedingOutGoesToWhoeverCausedItAndAFallToNobody() throws IOException {
        game.combat.hit(baker, able);
        game.combat.hit(able, baker);
        baker.variables.put("ace_isunconscious", true);
        game.run(60);
        game.combat.perish(baker);
        game.combat.perish(able);

        assertThat(attacks(finish(), Detail.Killed.class)).containsExactly("Baker by Able with MX at 30 m", "Able");
    }

    @Test
    void aRespawnIsANewEntityWhoseShotsAndHitsCountOnce() throws IOException {
        game.combat.perish(able);
        GameObject again = soldier("Able", 10);
        game.combat.respawn(able, again);
        game.run(1);
        game.combat.shoot(again, "MX", east(10), east(30));
        game.combat.hit(again, baker);
        Recorded recorded = finish();

        assertThat(recorded.easts(1)).containsOnly(0);
        assertThat(all(recorded, Detail.Shot.class)).containsExactly(new Detail.Shot(3, "MX", east(10), east(30)));
        assertThat(all(recorded, Detail.Hit.class))
                .extracting(Detail.Hit::victim)
                .containsExactly(3);
    }

    @Test
    void aShotKeepsItsTimeWhileItFliesAndOneThatNeverLandsHasNoTarget() throws IOException {
        String mortar = game.config.weapon("Mortar");
        GameObject shell = game.combat.fire(able, mortar, mortar, "", east(0));
        game.run(20);
        game.combat.land(shell, east(900));
        game.combat.fire(able, mortar, mortar, "", east(0));

        assertThat(finish().events())
                .filteredOn(event -> event.detail() instanceof Detail.Shot)
                .extracting(event -> event.ms(), event -> ((Detail.Shot) event.detail()).target())
                .containsExactly(tuple(0L, east(900)), tuple(20_000L, null));
    }
}
