package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hotwash.mission.verdict.Loss.Note.ATTACKER_GONE;
import static org.hotwash.mission.verdict.Loss.Note.EARLIER_HIT;
import static org.hotwash.mission.verdict.Loss.Note.PLACED_EARLIER;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.AbstractListAssert;
import org.assertj.core.api.ObjectAssert;
import org.assertj.core.groups.Tuple;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Side;
import org.hotwash.mission.verdict.Cause;
import org.hotwash.mission.verdict.Verdicts;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way in which games misreport a loss, in the smallest scene that shows it. */
class VerdictsTest {
    private Scene scene;

    @BeforeEach
    void twoPlayers(@TempDir Path folder) {
        scene = new Scene(folder)
                .player(1, "Able", "WEST Alpha", 1000, 1000)
                .player(2, "Baker", "EAST Red", 1200, 1000);
    }

    private Scene hit(int attacker, int victim, String weapon) {
        return scene.event(new Detail.Hit(victim, attacker, weapon, null));
    }

    private Scene killed(int victim, @Nullable Integer attacker, String weapon) {
        return scene.event(new Detail.Killed(victim, attacker, weapon, null)).turns(victim, Life.DEAD);
    }

    /** Each as its victim, cause, attacker, weapon and range. */
    private AbstractListAssert<?, List<? extends Tuple>, Tuple, ObjectAssert<Tuple>> assertKills() throws IOException {
        return assertThat(scene.debrief().kills())
                .extracting(
                        kill -> kill.victim().name(),
                        Kill::cause,
                        kill -> kill.attacker() == null ? null : kill.attacker().name(),
                        Kill::weapon,
                        Kill::range);
    }

    private Figures figuresOf(String name) throws IOException {
        return scene.debrief().players().stream()
                .filter(player -> player.name().equals(name))
                .findFirst()
                .orElseThrow()
                .figures();
    }

    @ParameterizedTest
    @CsvSource({"2,''", ",''", "1,Pistol", "2,AK-74"})
    void bleedingOutIsTheWoundsDoingWhoeverTheGameNames(Integer named, String weapon) throws IOException {
        scene.until(20);
        hit(1, 2, "M4").turns(2, Life.UNCONSCIOUS).until(30).at(1, 100, 1000).until(400);
        killed(2, named, weapon);

        assertKills().containsExactly(tuple("Baker", Cause.ENEMY, "Able", "M4", 200));
        assertThat(scene.debrief().kills().get(0).from()).isEqualTo(new GroundPoint(1000, 1000));
        assertThat(scene.debrief().kills().get(0).notes()).containsExactly(EARLIER_HIT);
    }

    @Test
    void aFriendsGrazeDoesNotTakeOverTheWoundThatFelledHim() throws IOException {
        scene.player(3, "Charlie", "EAST Red", 1250, 1000).until(20);
        hit(1, 2, "M4").turns(2, Life.UNCONSCIOUS).until(50);
        hit(3, 2, "AK-74").until(100);
        killed(2, 2, "");

        assertKills().containsExactly(tuple("Baker", Cause.ENEMY, "Able", "M4", 200));
    }

    @ParameterizedTest
    @CsvSource({"40,RGD-5", "300,''"})
    void anOldHitIsNotToBlameForTheDeathOfOneWhoStayedUp(int second, String weapon) throws IOException {
        scene.until(20);
        hit(1, 2, "M4").until(second);
        killed(2, 2, weapon);

        assertThat(scene.debrief().kills())
                .extracting(Kill::cause, Kill::attacker)
                .containsExactly(tuple(Cause.SELF, null));
    }

    @Test
    void withoutHitsTheNamedAttackersShotShowsTheBlow() throws IOException {
        scene.until(20).shoots(1, 1202, 1000).until(30).at(1, 100, 1000).until(300);
        killed(2, 1, "Rifle");

        assertKills().containsExactly(tuple("Baker", Cause.ENEMY, "Able", "Rifle", 200));
    }

    @Test
    void aNearMissAloneBlamesNobody() throws IOException {
        scene.until(20).shoots(1, 1202, 1000).until(21);
        killed(2, null, "");

        assertKills().containsExactly(tuple("Baker", Cause.UNKNOWN, null, null, null));
    }

    @Test
    void aVehicleThatBurnsAndItsCrewAreTheGunnersWhoHitIt() throws IOException {
        scene.vehicle(9, "T-72", "tank", 1200, 1000, 2).until(20);
        hit(1, 9, "M136").until(70);
        killed(9, 9, "");
        killed(2, 9, "");

        assertKills()
                .containsExactly(
                        tuple("T-72", Cause.ENEMY, "Able", "M136", 200),
                        tuple("Baker", Cause.ENEMY, "Able", "M136", 200));
    }

    @Test
    void aHelicopterWhosePilotWasShotDidNotJustCrash() throws IOException {
        scene.player(3, "Charlie", "EAST Red", 1200, 1000)
                .vehicle(9, "Mi-8", "heli", 1200, 1000, 2, 3)
                .until(20)
                .kills(1, 2)
                .until(35);
        killed(9, 9, "");
        killed(3, 9, "");

        assertThat(scene.debrief().kills())
                .hasSize(3)
                .allMatch(kill ->
                        kill.cause() == Cause.ENEMY && kill.attacker().name().equals("Able"));
    }

    @Test
    void aCrashIsNoTeamKillHoweverLateItsVictimsDie() throws IOException {
        scene.squad("WEST Alpha", 3, 3, 1020, 1000)
                .vehicle(9, "Huey", "heli", 1000, 1000, 1, 3, 4)
                .until(18)
                .shoots(1, 3000, 3000)
                .until(20);
        killed(1, 1, "M4").turns(4, Life.UNCONSCIOUS).until(23);
        killed(3, 1, "M4").until(25);
        killed(9, 1, "M4");
        killed(5, 1, "M4").until(110);
        killed(4, 1, "M4");

        assertThat(scene.debrief().kills()).hasSize(5).allMatch(kill -> kill.cause() == Cause.MISHAP);
    }

    @Test
    void aWrecksExplosionIsTheDoingOfTheRocketAndNotOfALaterBullet() throws IOException {
        scene.squad("EAST Red", 3, 1, 1205, 1000)
                .player(4, "Dog", "WEST Alpha", 1000, 1050)
                .vehicle(9, "T-72", "tank", 1200, 1000, 2)
                .until(10)
                .shoots(2, 1000, 1000)
                .until(20);
        hit(1, 9, "M136").until(30);
        hit(4, 9, "M4").until(35);
        killed(9, 9, "");
        killed(2, 9, "");
        killed(3, 9, "");

        assertThat(scene.debrief().kills())
                .hasSize(3)
                .allMatch(kill -> kill.cause() == Cause.ENEMY && kill.weapon().equals("M136"));
    }

    @Test
    void anExplosionNamesTheKillerUnlessItIsTheCrashItself() throws IOException {
        scene.squad("WEST Alpha", 3, 2, 3000, 1000)
                .vehicle(9, "Huey", "heli", 3000, 1000, 3, 4)
                .until(20);
        scene.event(new Detail.Explosion(Position.ofMetres(1205, 1000, 5), 1, "M67", null));
        killed(2, null, "").event(new Detail.Explosion(Position.ofMetres(3000, 1000, 5), 3, "", null));
        killed(9, 9, "");
        killed(4, null, "");

        assertThat(scene.debrief().kills())
                .extracting(Kill::cause, Kill::weapon)
                .containsExactly(tuple(Cause.ENEMY, "M67"), tuple(Cause.MISHAP, null), tuple(Cause.MISHAP, null));
    }

    @Test
    void aGameMastersKillIsNotTheWounders() throws IOException {
        scene.until(20);
        hit(1, 2, "M4").until(30);
        killed(2, null, "").event(new Detail.GameMaster("Zeus", "", "killed", 2, "", null));

        assertKills().containsExactly(tuple("Baker", Cause.MISHAP, null, null, null));
    }

    @Test
    void bleedingOutBesideTheWreckOfOnesAttackerIsStillTheirKill() throws IOException {
        scene.player(3, "Charlie", "WEST Alpha", 1170, 1000)
                .vehicle(9, "BTR", "apc", 1200, 1000, 2)
                .until(10);
        hit(2, 3, "BTR").turns(3, Life.UNCONSCIOUS).until(60).kills(1, 9, 2).until(70);
        killed(3, 2, "BTR");

        assertKills().endsWith(tuple("Charlie", Cause.ENEMY, "Baker", "BTR", 30));
    }

    @Test
    void aScratchIsNotToBlameForACrashFarAway() throws IOException {
        scene.vehicle(9, "Ural", "truck", 1200, 1000, 2).until(10);
        hit(1, 9, "M4").until(100).vehicle(9, "Ural", "truck", 2700, 1000, 2).until(110);
        killed(9, 9, "");
        killed(2, 2, "");

        assertThat(scene.debrief().kills()).extracting(Kill::cause).containsExactly(Cause.MISHAP, Cause.MISHAP);
    }

    @Test
    void twoVehiclesCanDestroyEachOther() throws IOException {
        scene.vehicle(8, "M113", "apc", 1170, 1000, 1)
                .vehicle(9, "BMP", "apc", 1200, 1000, 2)
                .until(10);
        killed(8, 2, "BMP");
        killed(9, 1, "M113");

        assertKills()
                .containsExactly(
                        tuple("M113", Cause.ENEMY, "Baker", "BMP", 30), tuple("BMP", Cause.ENEMY, "Able", "M113", 30));
    }

    @Test
    void theOrderOfOneFramesEventsDecidesNothing() throws IOException {
        scene.until(20);
        killed(2, 2, "");
        hit(1, 2, "M4").until(60);
        killed(1, null, "").event(new Detail.Disconnected("Able", ""));

        assertKills().containsExactly(tuple("Baker", Cause.ENEMY, "Able", "M4", 200));
    }

    @Test
    void aRespawnThatNoRowShowsStillGivesASecondDeath() throws IOException {
        scene.until(20).event(new Detail.Killed(2, 1, "M4", null)).until(150).kills(1, 2);

        assertThat(figuresOf("Able").kills()).isEqualTo(2);
    }

    @Test
    void aiThatDespawnsDoesNotExcuseADeathInTheField() throws IOException {
        scene.squad("WEST Guard", 10, 3, 1000, 1010).until(60).at(1, 4000, 1000).until(120);
        killed(1, 1, "").until(800).remove(10, 11, 12).until(900);

        assertThat(figuresOf("Able").deaths()).isEqualTo(1);
    }

    @Test
    void aGameMasterWhoBorrowsASoldierIsOnePersonAndComesBack() throws IOException {
        scene.squad("EAST Red", 3, 1, 3000, 1000)
                .until(50)
                .is(3, "Able", "", true, "EAST Red")
                .until(60)
                .at(3, 3100, 1000)
                .until(100)
                .is(3, "AI 3", "", false, "EAST Red")
                .until(150)
                .kills(2, 1);

        assertThat(scene.debrief().players()).hasSize(2);
        assertThat(figuresOf("Able"))
                .extracting(Figures::deaths, Figures::secondsAlive)
                .containsExactly(1, 150);
    }

    @Test
    void aVehiclesHitsAndKillsAreItsGunners() throws IOException {
        scene.vehicle(9, "M1A2", "tank", 1000, 1000, 1).until(20);
        hit(9, 2, "").until(21);
        killed(2, 9, "");

        assertKills().containsExactly(tuple("Baker", Cause.ENEMY, "Able", "M1A2", 200));
        assertThat(figuresOf("Able").hits()).isEqualTo(1);
    }

    @Test
    void aWeaponOnTheAttackersVehicleKeepsItsName() throws IOException {
        scene.vehicle(9, "M1A2", "tank", 1000, 1000, 1).until(20);
        scene.event(new Detail.Killed(2, 1, "M240", null, "Belt", "M1A2")).turns(2, Life.DEAD);

        assertKills().containsExactly(tuple("Baker", Cause.ENEMY, "Able", "M240", 200));
    }

    @Test
    void ofACrewItIsTheOneWhoFiredAndElseTheVehicle() throws IOException {
        scene.player(3, "Charlie", "WEST Alpha", 0, 0)
                .squad("EAST Red", 4, 1, 1200, 1000)
                .vehicle(9, "UH-60", "heli", 1000, 1000, 1, 3)
                .until(20);
        killed(4, 9, "").until(30).shoots(3, 1200, 1000);
        killed(2, 1, "UH-60");

        assertKills()
                .containsExactly(
                        tuple("AI 4", Cause.ENEMY, "UH-60", "UH-60", 200),
                        tuple("Baker", Cause.ENEMY, "Charlie", "UH-60", 200));
        assertThat(scene.debrief().sides().get(0).figures().kills()).isEqualTo(2);
        assertThat(figuresOf("Able").kills()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"static-weapon,Machine", "apc,Machine", "car,AK-74"})
    void nobodyAtAMountedGunKillsWithTheRifleOnTheirBack(String vehicleClass, String weapon) throws IOException {
        scene.vehicle(9, "Machine", vehicleClass, 1000, 1000, 1).until(20);
        killed(2, 1, "AK-74");

        assertKills().containsExactly(tuple("Baker", Cause.ENEMY, "Able", weapon, 200));
    }

    @Test
    void runningOverAFriendIsAMishapAndAnEnemyAKill() throws IOException {
        scene.squad("WEST Alpha", 3, 1, 1204, 1000)
                .vehicle(9, "Ural", "truck", 1203, 1000, 1)
                .until(20);
        killed(2, 1, "Ural");
        killed(3, 1, "Ural");

        assertThat(scene.debrief().kills()).extracting(Kill::cause).containsExactly(Cause.ENEMY, Cause.MISHAP);
        assertThat(figuresOf("Able").teamKills()).isZero();
    }

    @Test
    void aMineIsItsOwnersAfterTheyHaveDiedAndRespawned() throws IOException {
        Position laid = Position.ofMetres(1198, 1000, 5);
        scene.until(10)
                .event(new Detail.Projectile(
                        "1", "mine", 1, "M15", "", "resting", List.of(Detail.Projectile.at(0, laid))))
                .until(20);
        killed(1, 1, "").until(30).player(3, "Able", "WEST Alpha", 5000, 5000).until(300);
        killed(2, 3, "M15");

        assertKills().endsWith(tuple("Baker", Cause.ENEMY, "Able", "M15", 2));
        assertThat(scene.debrief().kills().get(1).notes()).containsExactly(PLACED_EARLIER, ATTACKER_GONE);
    }

    @Test
    void aMineIsItsOwnersAfterTheyHaveLeftAndItsRangeIsNoRecord() throws IOException {
        scene.until(20).is(1, "Some AI", "", false, "WEST Alpha").until(300);
        killed(2, 1, "APERS Mine");

        assertKills().containsExactly(tuple("Baker", Cause.ENEMY, "Able", "APERS Mine", null));
    }

    @Test
    void aKillCreditedToALobbyBodyHasTheWoundsRange() throws IOException {
        scene.until(20);
        hit(1, 2, "M16").turns(2, Life.UNCONSCIOUS).until(25);
        killed(1, null, "")
                .player(3, "Able", "WEST Lobby", 10, 10)
                .raise(3, 100_000)
                .until(90);
        killed(2, 3, "");

        assertKills().endsWith(tuple("Baker", Cause.ENEMY, "Able", "M16", 200));
        assertThat(scene.debrief().squads()).extracting(Debrief.Squad::name).containsExactly("Alpha", "Red");
        assertThat(figuresOf("Able").secondsAlive()).isEqualTo(25);
    }

    @Test
    void theUnconsciousAndTheDeadKeepTheirSideAndSquad() throws IOException {
        scene.until(20)
                .turns(2, Life.UNCONSCIOUS)
                .is(2, "Baker", "", true, "CIV Wounded")
                .until(30)
                .kills(1, 2)
                .is(2, "Error: No unit", "", true, "UNKNOWN None")
                .until(40);

        assertKills().containsExactly(tuple("Baker", Cause.ENEMY, "Able", "Rifle", 200));
        assertThat(scene.debrief().squads())
                .extracting(Debrief.Squad::name, squad -> squad.figures().deaths())
                .containsExactly(tuple("Alpha", 0), tuple("Red", 1));
        assertThat(scene.debrief().players()).hasSize(2);
    }

    @Test
    void leavingIsNoDeathButDyingAndThenLeavingIs() throws IOException {
        scene.player(3, "Charlie", "EAST Red", 1200, 1010).until(10);
        hit(1, 3, "M4").turns(3, Life.UNCONSCIOUS).until(60).event(new Detail.Disconnected("Charlie", ""));
        killed(3, 1, "M4").until(70).kills(1, 2).event(new Detail.Disconnected("Baker", ""));

        assertKills().containsExactly(tuple("Baker", Cause.ENEMY, "Able", "Rifle", 200));
    }

    @Test
    void aDeathCountsOnceWithTheBetterOfItsReportsAndAgainAfterARespawn() throws IOException {
        scene.until(20);
        killed(2, null, "").until(21);
        killed(2, 1, "M4").until(100);
        killed(2, 1, "M4").until(110).turns(2, Life.ALIVE).until(112);
        killed(2, 1, "M9");

        assertThat(scene.debrief().kills())
                .extracting(Kill::seconds, Kill::weapon)
                .containsExactly(tuple(20.0, "M4"), tuple(112.0, "M9"));
    }

    @Test
    void parachutesSeatsAndDronesCrewsAreNoLoss() throws IOException {
        scene.squad("EAST Drone", 3, 2, 0, 0)
                .vehicle(7, "AR-2 Darter", "heli", 1200, 1100, 3, 4)
                .vehicle(8, "Ejection Seat", "plane", 1000, 1000)
                .vehicle(9, "Steerable", "parachute", 1000, 1000)
                .until(20);
        killed(8, 1, "");
        killed(9, 1, "").kills(1, 7, 3, 4);

        assertThat(scene.debrief().kills())
                .extracting(kill -> kill.victim().name())
                .containsExactly("AR-2 Darter");
        assertThat(scene.debrief().sides().get(1).units()).isEqualTo(1);
        assertThat(scene.debrief().sides().get(1).figures().vehiclesLost()).isEqualTo(1);
    }

    @Test
    void sidesThatStandTogetherAgainstAThirdAreAllies() throws IOException {
        scene.squad("GUER Kilo", 10, 3, 1005, 1000)
                .squad("EAST Post", 20, 6, 1400, 1000)
                .until(60)
                .kills(1, 20, 21, 22)
                .kills(10, 23, 24, 25)
                .until(70)
                .kills(1, 11);

        assertThat(scene.debrief().allies()).containsExactly(List.of(Side.WEST, Side.GUER));
        assertThat(figuresOf("Able"))
                .extracting(Figures::kills, Figures::teamKills)
                .containsExactly(3, 1);
        assertThat(scene.debrief().agenda())
                .filteredOn(item -> item.kind() == AgendaItem.Kind.ENGAGEMENT)
                .singleElement()
                .satisfies(fight -> assertThat(fight.summary().toString())
                        .startsWith("BLUFOR Alpha and Independent Kilo fired on OPFOR"));
    }

    @Test
    void threeSidesThatAllFightAreNoAllies() throws IOException {
        scene.squad("GUER Kilo", 10, 4, 1005, 1000)
                .squad("EAST Post", 20, 6, 1400, 1000)
                .until(60)
                .kills(1, 20, 21, 22)
                .kills(10, 23, 24)
                .until(70)
                .kills(1, 11, 12, 13);

        assertThat(scene.debrief().allies()).isEmpty();
        assertThat(figuresOf("Able").kills()).isEqualTo(6);
    }

    @Test
    void anAdminOverrulesTheGameAndNamesTheSides() throws IOException {
        scene.event(new Detail.Relation("WEST", "EAST", false)).until(20).kills(1, 2);
        scene.corrections = new Corrections(
                null, List.of(new Detail.Relation("EAST", "WEST", true)), Map.of("EAST", "Police"), null);

        assertKills().containsExactly(tuple("Baker", Cause.FRIENDLY, "Able", "Rifle", 200));
        assertThat(scene.debrief().sides()).extracting(Debrief.Force::name).containsExactly("BLUFOR", "Police");
    }

    @Test
    void factionsOfOneSideThatOnlyFightEachOtherAreEnemies() throws IOException {
        scene.squad("USSR Rebels", 3, 2, 1600, 1000).until(20).kills(2, 3, 4);

        assertThat(scene.debrief().sides())
                .extracting(
                        Debrief.Force::side,
                        side -> side.figures().kills(),
                        side -> side.figures().deaths())
                .containsExactly(tuple(Side.WEST, 0, 0), tuple(Side.EAST, 2, 0), tuple(Side.EAST, 0, 2));
        assertThat(scene.debrief().engagements()).hasSize(1);
    }

    @Test
    void civiliansAreNoEnemyUntilTheyFire() throws IOException {
        scene.squad("CIV Village", 10, 4, 1000, 1100)
                .until(20)
                .kills(1, 10, 11, 12)
                .until(2000)
                .shoots(13, 1000, 1000)
                .until(2005)
                .kills(1, 13);

        assertThat(figuresOf("Able"))
                .extracting(Figures::kills, Figures::civilianKills)
                .containsExactly(1, 3);
        assertThat(scene.debrief().engagements())
                .extracting(Engagement::startSeconds)
                .containsExactly(2000.0);
    }

    @Test
    void namesakesWhoAreBothInUseAreTwoPeopleAndAnIdleBodyIsAbandoned() throws IOException {
        scene.player(3, "Able", "EAST Red", 1200, 1010)
                .player(4, "Baker", "EAST Red", 4000, 4000)
                .player(5, "Baker", "EAST Blue", 3000, 3000);
        for (int step = 1; step <= 10; step++) {
            scene.until(10 * step).at(2, 1200 + 12 * step, 1000).at(5, 3000 + 12 * step, 3000);
        }

        assertThat(scene.debrief().players())
                .extracting(
                        Debrief.Player::name,
                        Debrief.Player::entities,
                        player -> player.figures().secondsAlive())
                .containsExactlyInAnyOrder(
                        tuple("Able", List.of(1), 100),
                        tuple("Able", List.of(3), 100),
                        tuple("Baker", List.of(2), 100),
                        tuple("Baker", List.of(5), 100));
    }

    @Test
    void theAisNameIsNotThatOfThePlayerWhoTakesItsBody() throws IOException {
        scene.squad("WEST Alpha", 3, 1, 1000, 1010)
                .until(10)
                .is(3, "AI 3", "", true, "WEST Alpha")
                .until(11)
                .is(3, "Charlie", "", true, "WEST Alpha")
                .until(20);

        assertThat(scene.debrief().players())
                .extracting(Debrief.Player::name)
                .containsExactly("Able", "Baker", "Charlie");
    }

    @Test
    void emptySlotsAreNoStrengthAndTheirRemovalEndsTheWarmUp() throws IOException {
        scene.squad("WEST Alpha", 10, 5, 1000, 1010)
                .player(3, "Charlie", "WEST Bravo", 1000, 1020)
                .until(10)
                .kills(1, 3)
                .until(30)
                .remove(10, 11, 12, 13, 14)
                .until(60)
                .kills(2, 1);

        assertKills().containsExactly(tuple("Able", Cause.ENEMY, "Baker", "Rifle", 200));
        assertThat(scene.debrief().charts().sides().get(0).strength())
                .startsWith(2)
                .endsWith(1, 0);
        assertThat(scene.debrief().agenda())
                .noneMatch(item -> item.summary().toString().contains("wiped out"));
    }

    @Test
    void killsAfterTheOutcomeAndOutsideATrimStayOutOfTotals() throws IOException {
        scene.squad("EAST Red", 3, 2, 1200, 1010)
                .until(20)
                .kills(1, 2)
                .until(50)
                .kills(1, 3)
                .until(60)
                .event(new Detail.Outcome("WEST", ""))
                .until(70)
                .kills(1, 4)
                .until(100);
        scene.corrections = new Corrections(
                new Corrections.Trim(Scene.FIRST_MS + 30_000, Scene.FIRST_MS + 90_000), List.of(), Map.of(), null);

        assertThat(figuresOf("Able"))
                .extracting(Figures::kills, Figures::secondsAlive)
                .containsExactly(1, 60);
        assertThat(scene.debrief().charts().seconds()).startsWith(30.0).endsWith(90.0);
    }

    @Test
    void aRowAtTheOriginIsNoPosition() throws IOException {
        scene.until(20).at(2, 0, 0).raise(2, 0).until(30);
        killed(2, 1, "M4");

        assertThat(scene.debrief().kills())
                .extracting(Kill::at, Kill::range)
                .containsExactly(tuple(new GroundPoint(1200, 1000), 200));
    }

    @Test
    void noShotsAreZeroOnlyIfEveryoneWhoKilledWasHeard() throws IOException {
        scene.player(3, "Medic", "WEST Alpha", 1000, 1010).until(20).kills(1, 2);

        assertThat(figuresOf("Medic").shots()).isZero();
    }

    @Test
    void shotsThatTheGameSaysItMissedAreInNoTotal() throws IOException {
        scene.squad("WEST Alpha", 3, 1, 1000, 1010)
                .until(10)
                .shoots(1, 1200, 1000)
                .shoots(3, 1200, 1000)
                .shoots(2, 1000, 1000)
                .event(new Detail.Unheard(1));

        assertThat(figuresOf("Able").shots()).isNull();
        assertThat(scene.debrief().sides())
                .extracting(side -> side.figures().shots())
                .containsExactly(null, 1);
    }

    @Test
    void shotsThatNeverArrivedAreUnknown() throws IOException {
        scene.player(3, "Medic", "WEST Alpha", 1000, 1010)
                .until(20)
                .shoots(2, 1000, 1000)
                .dies(2, 1);

        assertThat(scene.debrief().players())
                .extracting(player -> player.figures().shots())
                .containsExactly(null, 1, null);
    }

    @ParameterizedTest
    @CsvSource({"5,5,SEA", "0,300,GROUND", "0,0,NONE"})
    void heightsAreToldByWhereTheInfantryStands(int infantry, int helicopter, Verdicts.Heights heights)
            throws IOException {
        scene.raise(1, infantry)
                .raise(2, infantry)
                .vehicle(9, "Mi-8", "heli", 500, 500)
                .raise(9, helicopter)
                .until(5);

        assertThat(scene.verdicts().heights()).isEqualTo(heights);
    }
}
