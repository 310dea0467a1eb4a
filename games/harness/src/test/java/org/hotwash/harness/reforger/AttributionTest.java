package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.attacks;
import static org.hotwash.harness.battle.RecordingQueries.verdicts;

import java.io.IOException;
import org.hotwash.harness.enforce.run.EnforceValues;
import org.hotwash.harness.enforce.run.ScriptArray;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.harness.reforger.ReforgerCombat.Report;
import org.hotwash.mission.Detail;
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

    @ParameterizedTest
    @EnumSource
    void aShotCountsOnceWhicheverWayTheGameReportsIt(Report report) throws IOException {
        game.combat.shoot(baker, game.combat.weapon("M16A2", "WT_RIFLE"), baker.origin, HERE, report);

        assertThat(all(finish(), Detail.Shot.class))
                .containsExactly(new Detail.Shot(
                        2, "M16A2", new Position(103_000, 200_000, 2_000), new Position(100_000, 200_000, 2_000)));
    }

    @Test
    void aDeathByBleedingKeepsTheWeaponAndRangeOfItsWound() throws IOException {
        wound(baker, "M16A2", able);
        baker.origin = HERE.plus(new Vec(900, 0, 0));
        game.run(90);
        game.combat.bleed(able);
        game.combat.kill(able);
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Hit.class)).containsExactly("Able by Baker with M16A2 at 30 m");
        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Able by Baker");
        assertThat(verdicts(recorded)).containsExactly("Able by Baker with M16A2 at 30 m");
    }

    @Test
    void aDeathByBleedingGoesToTheLifeThatCausedTheWound() throws IOException {
        wound(baker, "M16A2", able);
        game.lobby.control(baker.playerId, soldier("Unnamed", 500));
        game.remove(baker);
        game.run(90);
        game.combat.kill(able);
        Recorded recorded = finish();

        assertThat(all(recorded, Detail.Killed.class)).containsExactly(new Detail.Killed(1, 2, "", null));
        assertThat(verdicts(recorded)).containsExactly("Able by Baker with M16A2 at 30 m");
    }

    @Test
    void aDeathThatIsRaisedBeforeItsDamageHasItsWeapon() throws IOException {
        game.combat.kill(able, baker);
        wound(baker, "M16A2", able);

        assertThat(attacks(finish(), Detail.Killed.class)).containsExactly("Able by Baker with M16A2 at 30 m");
    }

    @Test
    void aCrewDiesOfWhatHitItsVehicle() throws IOException {
        GameVehicle truck = vehicle("Ural", "truck");
        truck.seat(able, Seat.Role.DRIVER);
        game.run(1);
        wound(baker, "M72 LAW", truck);
        game.combat.arm(baker, game.combat.weapon("M16A2", "WT_RIFLE"));
        game.combat.kill(able, baker);
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Hit.class)).containsExactly("Ural by Baker with M72 LAW at 30 m");
        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Able by Baker with M72 LAW at 30 m");
    }

    @Test
    void aGameMastersKillIsNotTheirSoldiers() throws IOException {
        wound(baker, "M16A2", able);
        game.editors.neutralise(baker.playerId, able);
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Able");
        assertThat(all(recorded, Detail.GameMaster.class))
                .extracting(Detail.GameMaster::name, Detail.GameMaster::action, Detail.GameMaster::target)
                .containsExactly(tuple("Baker", "killed", 1));
    }

    @Test
    void aShotsLineStopsOnlyAtWhatStopsBulletsAndNotAtItsOwnTurret() throws IOException {
        GameVehicle carrier = vehicle("BTR-70", "apc");
        carrier.seat(baker, Seat.Role.GUNNER);
        game.run(1);
        wound(baker, "KPVT", able);

        assertThat(game.combat.lastTrace.field("LayerMask"))
                .isEqualTo(EnforceValues.constant("EPhysicsLayerDefs.Projectile"));
        assertThat(((ScriptArray) game.combat.lastTrace.field("ExcludeArray")).items())
                .contains(carrier, carrier.turret);
    }

    @Test
    void aMortarsShellIsNotFromItsLoadersRifleAndHasNoStraightLine() throws IOException {
        game.combat.arm(baker, game.combat.weapon("M16A2", "WT_RIFLE"));
        GameEntity mortar = game.combat.weapon("M252", "WT_NONE", "MortarMuzzleComponent", "MT_BaseMuzzle");
        game.combat.launch(baker, mortar, "Ammo_Shell_81mm_HE_M821.et", HERE);

        assertThat(all(finish(), Detail.Shot.class))
                .containsExactly(new Detail.Shot(2, "M252", new Position(100_000, 200_000, 2_000), null));
    }

    @Test
    void anUnderBarrelGrenadeIsNotNamedForItsRifleAndIsFollowed() throws IOException {
        GameEntity rifle = game.combat.weapon("M16A2", "WT_RIFLE", "BaseMuzzleComponent", "MT_UGLMuzzle");
        game.combat.arm(baker, rifle);
        GameEntity round = game.combat.launch(baker, rifle, "Ammo/Grenade_HE_M406.et", baker.origin);
        game.run(1);
        round.delete();

        assertThat(all(finish(), Detail.Explosion.class))
                .extracting(Detail.Explosion::weapon)
                .containsExactly("Grenade HE M406");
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
        game.combat.die(able);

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
    void aGrenadeIsNamedForTheKillThoughItsThrowerHasRespawned() throws IOException {
        GameEntity grenade = game.combat.lob(baker, game.combat.weapon("M67", "WT_FRAGGRENADE"), "");
        game.combat.arm(baker, game.combat.weapon("M16A2", "WT_RIFLE"));
        game.lobby.control(baker.playerId, soldier("Unnamed", 2000));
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
        game.combat.lob(baker, game.combat.weapon("M18", "WT_SMOKEGRENADE"), "").delete();
        game.combat.damage(able, "HEALING", baker, null);
        Recorded recorded = finish();

        assertThat(all(recorded, Detail.Shot.class)).hasSize(1);
        assertThat(all(recorded, Detail.Explosion.class)).isEmpty();
        assertThat(all(recorded, Detail.Hit.class)).isEmpty();
    }
}
