package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.attacks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shots, hits and kills on a dedicated server, which hears little of them itself. Able is a player, and Baker is the AI. */
class CombatTest extends WithGameServer {
    private GameObject able;
    private GameObject baker;
    private Machine client;

    @BeforeEach
    void faceOff() throws IOException {
        hasCba = true;
        load();
        able = soldier("Able", 0);
        able.weapon = game.config.weapon("MX");
        client = game.network.join(able);
        baker = enemy("Baker", 30);
        game.run(1);
    }

    private static List<String> shots(Recorded recorded) {
        return all(recorded, Detail.Shot.class).stream()
                .map(is -> recorded.entity(is.shooter()).declared().name() + " to "
                        + is.target().east() / 100)
                .toList();
    }

    private static List<String> flights(Recorded recorded) {
        return all(recorded, Detail.Projectile.class).stream()
                .map(is -> "%s %s of %s %s at %d"
                        .formatted(
                                is.kind(),
                                is.weapon(),
                                recorded.entity(is.owner()).declared().name(),
                                is.state(),
                                is.path().get(is.path().size() - 1).east() / 100))
                .toList();
    }

    @Test
    void everyShotCountsOnceWhoeverOwnsTheShooterAndHoweverLateTheyJoin() throws IOException {
        GameObject remote = enemy("Remote", 50);
        remote.owner = game.network.joinHeadless();
        GameObject late = soldier("Late", 5);
        game.network.join(late);
        game.run(1);
        List<String> fired = new ArrayList<>();
        for (GameObject shooter : List.of(able, baker, remote, late)) {
            for (int metres = 100; metres < 104; metres++) {
                game.combat.shoot(shooter, "MX", shooter.position, east(metres));
                fired.add(shooter.name + " to " + metres);
            }
        }

        assertThat(shots(finish())).containsExactlyInAnyOrderElementsOf(fired);
    }

    @Test
    void aUnitIsHeardThroughChangesOfOwner() throws IOException {
        Machine headless = game.network.joinHeadless();
        baker.owner = client;
        game.run(1);
        GameObject shell = game.combat.fire(baker, "Mortar", "Shells");
        baker.owner = headless;
        game.combat.shoot(baker, "MX", east(30), east(1));
        game.run(20);
        game.combat.land(shell, east(900));
        game.network.leave(headless, true);
        game.combat.shoot(baker, "MX", east(30), east(2));

        assertThat(shots(finish())).containsExactlyInAnyOrder("Baker to 900", "Baker to 1", "Baker to 2");
    }

    @Test
    void aKillWaitsForTheHitThatNamesItsWeaponEvenOnASlowLine() throws IOException {
        game.network.latencyMs = 200;
        game.advanceTo(100);
        game.combat.hit(baker, able);
        game.advanceTo(150);
        game.combat.kill(baker, able);
        game.advanceTo(900);
        game.combat.hit(baker, able);
        List.of(1000, 1200, 2000, 2200).forEach(game::advanceTo);
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Baker by Able with MX at 30 m");
        assertThat(recorded.events())
                .filteredOn(event -> event.detail() instanceof Detail.Attack)
                .extracting(Event::ms, event -> event.detail() instanceof Detail.Hit hit ? hit.part() : "dead")
                .containsExactly(tuple(150L, "torso"), tuple(150L, "dead"));
    }

    @Test
    void aBleedOutUnderAceGetsTheWeaponAndRangeOfTheWound() throws IOException {
        game.combat.hit(baker, able);
        baker.variables.put("ace_isunconscious", true);
        able.position = east(2000);
        game.run(60);
        game.combat.shoot(able, "Pistol", able.position, east(2010));
        game.combat.kill(baker, able);

        assertThat(attacks(finish(), Detail.Killed.class)).containsExactly("Baker by Able");
        assertThat(debrief().at("/kills/0/weapon").asText()).isEqualTo("MX");
        assertThat(debrief().at("/kills/0/range").asInt()).isEqualTo(30);
    }

    @Test
    void aGrenadeKillNamesTheGrenadeThoughAceThrewItAndTheRifleFiredSince() throws IOException {
        GameObject grenade = game.combat.throwWithAce(able, "HandGrenade");
        grenade.position = east(20);
        game.run(2);
        game.combat.shoot(able, "MX", east(0), east(90));
        game.combat.explode(grenade, east(29), baker);
        game.combat.land(grenade, east(29));
        game.combat.kill(baker, able);
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Baker by Able with RGO Grenade at 30 m");
        assertThat(all(recorded, Detail.Explosion.class))
                .containsExactly(new Detail.Explosion(east(29), 1, "RGO Grenade", 600));
        assertThat(flights(recorded))
                .startsWith("grenade RGO Grenade of Able flying at 20")
                .endsWith("grenade RGO Grenade of Able exploded at 29");
    }

    @Test
    void smokeRestsUntilItIsGoneAndCountermeasuresAreNoShots() throws IOException {
        GameObject smoke = game.combat.fire(able, "Throw", "Muzzle", "RedSmoke", east(0));
        game.combat.land(game.combat.fire(able, "Dispenser", "Flares"), east(5));
        smoke.position = east(25);
        smoke.speed = 0;
        game.run(9);
        game.combat.land(smoke, east(25));
        Recorded recorded = finish();

        assertThat(flights(recorded))
                .containsExactly("smoke Smoke (Red) of Able resting at 25", "smoke Smoke (Red) of Able gone at 25");
        assertThat(all(recorded, Detail.Projectile.class))
                .allMatch(is -> is.colour().equals("#FF3300"));
        assertThat(shots(recorded)).isEmpty();
    }

    @Test
    void aMineOutlastsItsOwnersBodyAndConnection() throws IOException {
        GameObject first = game.combat.placeWithAce(able, "Mine");
        GameObject second = game.combat.fire(able, "Put", "Muzzle", "Mines", east(3));
        GameObject charlie = enemy("Charlie", 4);
        game.run(1);
        game.combat.perish(able);
        game.combat.respawn(able, soldier("Able", 5000));
        game.world.delete(able);
        game.run(200);
        game.combat.explode(first, east(0), baker);
        game.combat.land(first, east(0));
        game.run(1);
        game.network.leave(client, true);
        game.combat.explode(second, east(3), charlie);
        game.combat.land(second, east(3));
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Hit.class))
                .containsExactly("Baker by Able with APERS Mine", "Charlie by Able with APERS Mine");
        assertThat(flights(recorded))
                .extracting(is -> is.replace("mine APERS Mine of Able ", ""))
                .containsExactly("resting at 0", "resting at 3", "exploded at 0", "exploded at 3");
        assertThat(all(recorded, Detail.Projectile.class).stream()
                        .map(Detail.Projectile::id)
                        .distinct())
                .hasSize(2);
    }

    @Test
    void aShellThatSplitsIsFollowedToTheGroundAndKeepsItsTime() throws IOException {
        GameObject carrier = game.combat.fire(able, "Mortar", "GuidedShells");
        game.run(10);
        GameObject shell = game.combat.split(carrier, "Shell", east(700));
        game.run(5);
        game.combat.explode(shell, east(900), baker);
        game.combat.land(shell, east(900));
        Recorded recorded = finish();

        assertThat(recorded.events())
                .filteredOn(event -> event.detail() instanceof Detail.Shot)
                .extracting(Event::ms, Event::detail)
                .containsExactly(tuple(0L, new Detail.Shot(1, "Mortar", east(0), east(900))));
        assertThat(all(recorded, Detail.Explosion.class))
                .containsExactly(new Detail.Explosion(east(900), 1, "Mortar", 1800));
        assertThat(attacks(recorded, Detail.Hit.class)).containsExactly("Baker by Able with Mortar at 30 m");
    }

    @Test
    void aBulletHitsOnceAndEndsInItsVictimAndTheMuzzleNamesIt() throws IOException {
        GameObject bullet = game.combat.fire(able, "Launcher", "Underslung", "Bullets", east(0));
        game.combat.strike(bullet, vehicle("ReammoBox_F", "Crate"), east(10), "");
        game.combat.strike(bullet, baker, east(30), "leftforearm");
        game.combat.strike(bullet, baker, east(30), "spine1");
        game.combat.land(bullet, east(400));
        Recorded recorded = finish();

        assertThat(all(recorded, Detail.Hit.class)).containsExactly(new Detail.Hit(2, 1, "3GL", 3000, "arm"));
        assertThat(shots(recorded)).containsExactly("Able to 30");
    }

    @Test
    void aCrewDiesOfWhatHitTheirVehicleAndARoadKillNamesNoWeapon() throws IOException {
        GameObject car = vehicle("Car", "Ifrit");
        car.position = east(30);
        car.crew.add(new GameObject.Place(baker, "driver", false));
        GameObject charlie = soldier("Charlie", 31);
        game.run(1);
        game.combat.killWith(charlie, baker, game.world.nothing);
        game.combat.hit(car, able);
        game.combat.kill(car, able);
        game.combat.kill(baker, able);

        assertThat(attacks(finish(), Detail.Killed.class))
                .containsExactlyInAnyOrder(
                        "Charlie by Baker", "Ifrit by Able with MX at 30 m", "Baker by Able with MX at 30 m");
    }

    @Test
    void leavingIsNoDeathButAnAiThatTakesOverCanStillDie() throws IOException {
        GameObject other = soldier("Other", 5);
        Machine otherClient = game.network.join(other);
        game.combat.hit(able, baker);
        able.variables.put("ace_isunconscious", true);
        game.run(1);
        game.network.leave(client, false);
        game.network.leave(otherClient, true);
        game.run(5);
        game.combat.perish(other);
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Other");
        assertThat(recorded.track(1).values()).noneMatch(row -> row.life() == Life.DEAD);
    }

    @Test
    void aRespawnIsOneNewEntityEvenIfTheCorpsesVariablesComeLate() throws IOException {
        game.combat.perish(able);
        GameObject again = soldier("Able", 10);
        game.run(1);
        game.combat.respawn(able, again);
        game.run(1);
        game.combat.hit(baker, again);
        game.combat.hit(again, baker);
        Recorded recorded = finish();

        assertThat(recorded.entities()).hasSize(3);
        assertThat(all(recorded, Detail.Shot.class))
                .extracting(Detail.Shot::shooter)
                .containsExactlyInAnyOrder(2, 3);
        assertThat(all(recorded, Detail.Hit.class))
                .extracting(Detail.Hit::victim)
                .containsExactlyInAnyOrder(2, 3);
        assertThat(again.handlersOn(client).count("FiredMan")).isOne();
        assertThat(again.everywhere.count("MPHit")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"VirtualCurator_F", "CAManBase"})
    void whatZeusDoesThroughAUnitIsThatUnits(String body) throws IOException {
        GameObject zeus = vehicle(body, "Zeus");
        baker.owner = game.network.join(zeus);
        baker.controller = zeus;
        game.run(2);
        game.combat.hit(able, baker);
        game.combat.kill(able, baker);
        Recorded recorded = finish();

        assertThat(shots(recorded)).containsExactly("Baker to 0");
        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Able by Baker with MX at 30 m");
    }

    @Test
    void aDronesKillIsItsOperatorsOrElseItsOwn() throws IOException {
        GameObject drone = vehicle("Plane", "Greyhawk");
        GameObject computer = vehicle("UAV_AI_base_F", "AI");
        computer.position = east(0);
        drone.crew.add(new GameObject.Place(computer, "gunner", false));
        GameObject charlie = enemy("Charlie", 40);
        game.run(1);
        game.combat.hit(baker, computer);
        game.combat.kill(baker, computer);
        computer.controller = able;
        computer.owner = client;
        game.combat.hit(charlie, computer);
        game.combat.kill(charlie, computer);
        Recorded recorded = finish();

        assertThat(attacks(recorded, Detail.Killed.class))
                .containsExactlyInAnyOrder("Baker by Greyhawk with MX at 30 m", "Charlie by Able with MX at 40 m");
        assertThat(recorded.entities()).hasSize(4);
    }
}
