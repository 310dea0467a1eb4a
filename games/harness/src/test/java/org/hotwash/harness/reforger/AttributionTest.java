package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.attacks;

import java.io.IOException;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.harness.reforger.ReforgerCombat.Report;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Seat;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Who is credited with a hit or a kill, and with which weapon. */
class AttributionTest extends WithReforgerGame {
    private Soldier able;
    private Soldier baker;

    @BeforeEach
    void takePositions() throws IOException {
        record();
        able = soldier("Able", 0);
        baker = player("Baker", 30);
        game.run(1);
    }

    private void wound(Soldier shooter, String weapon, GameEntity victim) {
        GameEntity bullet = game.combat.shoot(
                shooter, ReforgerCombat.weapon(weapon, "WT_RIFLE"), shooter.origin, victim.origin, Report.MUZZLE);
        game.combat.damage(victim, "KINETIC", shooter, bullet);
    }

    @ParameterizedTest
    @EnumSource
    void aShotCountsOnceWhicheverWayTheGameReportsIt(Report report) throws IOException {
        game.combat.shoot(baker, ReforgerCombat.weapon("M16A2", "WT_RIFLE"), baker.origin, HERE, report);

        assertThat(all(finish(), Detail.Shot.class))
                .containsExactly(new Detail.Shot(
                        2, "M16A2", new Position(103_000, 200_000, 2_000), new Position(100_000, 200_000, 2_000)));
    }

    @Test
    void aDeathByBleedingGoesToWhoeverCausedTheWoundThoughTheyAreGone() throws IOException {
        wound(baker, "M16A2", able);
        baker.life = Life.DEAD;
        game.lobby.control(baker.playerId, soldier("Unnamed", 500));
        game.remove(baker);
        game.run(90);
        game.combat.damage(able, "BLEEDING", null, null);
        game.combat.kill(able, null);
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Able by Baker with M16A2 at 30 m");
        assertThat(attacks(recorded, Detail.Hit.class)).containsExactly("Able by Baker with M16A2 at 30 m");
    }

    @Test
    void aTurretsHitsGoToItsGunner() throws IOException {
        GameVehicle carrier = vehicle("BTR-70", "apc");
        carrier.seat(baker, Seat.Role.DRIVER);
        Soldier gunner = soldier("Charlie", 40);
        carrier.seat(gunner, Seat.Role.GUNNER);
        game.run(1);
        wound(gunner, "KPVT", able);
        game.combat.kill(able, gunner);
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Hit.class)).containsExactly("Able by Charlie with KPVT at 40 m");
        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Able by Charlie with KPVT at 40 m");
    }

    @Test
    void runningSomeoneOverIsTheDriversDoing() throws IOException {
        GameVehicle truck = vehicle("Ural", "truck");
        truck.seat(baker, Seat.Role.DRIVER);
        game.run(1);
        game.combat.damage(able, "COLLISION", truck, null);
        game.combat.kill(able, truck);

        assertThat(attacks(finish(), Detail.Killed.class)).containsExactly("Able by Baker with Ural at 30 m");
    }

    @Test
    void aDeathWithNoKillerIsNoErrorAndCountsOnce() throws IOException {
        game.combat.kill(able, null);
        game.combat.kill(able, null);
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Able");
        assertThat(recorded.manifest().remarks().warnings()).isEmpty();
    }

    @Test
    void aGrenadeIsFollowedToItsBlastAndNamedForTheKill() throws IOException {
        GameEntity grenade = game.combat.lob(baker, ReforgerCombat.weapon("M67", "WT_FRAGGRENADE"));
        baker.weapon = ReforgerCombat.weapon("M16A2", "WT_RIFLE");
        grenade.origin = HERE.plus(new Vec(2, 0, 0));
        game.run(4);
        grenade.delete();
        game.combat.damage(able, "FRAGMENTATION", baker, null);
        game.combat.kill(able, baker);
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Able by Baker with M67 at 30 m");
        assertThat(all(recorded, Detail.Explosion.class))
                .containsExactly(new Detail.Explosion(new Position(100_200, 200_000, 2_000), 2, "M67", null));
    }

    @Test
    void smokeIsNoExplosionAndHealingNoHit() throws IOException {
        game.combat.lob(baker, ReforgerCombat.weapon("M18", "WT_SMOKEGRENADE")).delete();
        game.combat.damage(able, "HEALING", baker, null);
        Recorded recorded = finish();

        assertThat(all(recorded, Detail.Shot.class)).hasSize(1);
        assertThat(all(recorded, Detail.Explosion.class)).isEmpty();
        assertThat(all(recorded, Detail.Hit.class)).isEmpty();
    }
}
