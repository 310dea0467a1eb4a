package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.attacks;
import static org.hotwash.harness.battle.RecordingQueries.named;

import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Faction;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Side;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a debrief needs beyond positions and kills, from the game to the package. */
class MissionDetailTest extends WithReforgerGame {
    private static final Position HERE_IN_FEED = new Position(100_000, 200_000, 2_000);

    @Test
    void alliesAreToldAtTheStartAndWhenTheyChange() throws IOException {
        start("'minPlayerCount': 0");
        game.factions.add(new Faction("FIA", "Rebels", "#00FF00", Side.GUER));
        game.factions.add(new Faction("CIV", "Civilians", "#FFFFFF", Side.CIV));
        game.factions.setFriendly("US", "FIA", true);
        game.run(3);
        game.factions.setFriendly("US", "FIA", false);

        assertThat(all(finish(), Detail.Relation.class))
                .containsExactly(
                        new Detail.Relation("US", "USSR", false),
                        new Detail.Relation("US", "FIA", true),
                        new Detail.Relation("USSR", "FIA", false),
                        new Detail.Relation("US", "FIA", false));
    }

    @Test
    void aBaseHasItsFirstOwnerItsAttacksTheirEndsAndItsCaptures() throws IOException {
        start("'minPlayerCount': 0");
        game.objectives.base("Not in this round", HERE, "").gives("IsInitialized", false);
        Instance base =
                game.objectives.base("#AR-MapLocation_SaintPierre", HERE, "US").gives("IsHQ", true);
        for (String attacker : List.of("USSR", "", "USSR")) {
            game.run(1);
            game.objectives.contest(base, attacker);
        }
        game.run(1);
        game.objectives.handOver(base, "USSR");
        game.run(1);
        game.objectives.dismantle(base);
        List<Detail.Objective> states = all(finish(), Detail.Objective.class);

        assertThat(states.get(0))
                .isEqualTo(new Detail.Objective(
                        "base",
                        "Saint Pierre",
                        "US",
                        "#2F6FDE",
                        false,
                        HERE_IN_FEED,
                        "1",
                        "",
                        10_000,
                        true,
                        true,
                        false));
        assertThat(states)
                .extracting(MissionDetailTest::inWords)
                .containsExactly(
                        "US holds", "USSR attacks US", "US holds", "USSR attacks US", "USSR captures", "removed");
    }

    private static String inWords(Detail.Objective is) {
        if (is.removed()) {
            return "removed";
        }
        return is.faction() + (is.contested() ? " attacks " + is.holder() : is.captures() ? " captures" : " holds");
    }

    @Test
    void anOwnerThatTheScenarioHandsOutIsNoCaptureButASectorsFirstIs() throws IOException {
        record();
        Instance base = game.objectives.base("Airfield", HERE, "");
        Instance sector = game.objectives.sector("A", HERE);
        game.run(1);
        game.objectives.handOver(base, "US");
        sector.gives("GetOwningFaction", game.factions.byKey("USSR"));

        assertThat(all(finish(), Detail.Objective.class))
                .extracting(is -> is.name() + ": " + inWords(is))
                .containsExactly("Airfield:  holds", "A:  holds", "Airfield: US holds", "A: USSR captures");
    }

    @Test
    void aTaskIsToldWheneverItChanges() throws IOException {
        record();
        Instance task = game.objectives.task("#AR-Task_Destroy_Radar", HERE, "US");
        for (String state : List.of("ASSIGNED", "PROGRESSED", "COMPLETED")) {
            game.run(2);
            GameObjectives.setState(task, state);
        }
        game.run(2);
        game.objectives.tasks.clear();
        List<Detail.Task> states = all(finish(), Detail.Task.class);

        assertThat(states.get(0))
                .isEqualTo(new Detail.Task("1", "Destroy Radar", "", "open", List.of("US"), HERE_IN_FEED));
        assertThat(states).extracting(Detail.Task::state).containsExactly("open", "assigned", "succeeded", "removed");
    }

    @Test
    void leadersAreMarkedAmongPlayersAndAi() throws IOException {
        record();
        Soldier able = player("Able", 0);
        able.leader = true;
        soldier("Baker", 10).leader = true;
        soldier("Charlie", 20);
        game.run(2);
        able.leader = false;
        game.run(5);

        assertThat(finish().entities())
                .extracting(unit -> unit.profiles().stream()
                        .map(change -> change.profile().leader())
                        .toList())
                .containsExactly(List.of(true, false), List.of(true), List.of(false));
    }

    @Test
    void aMilitaryMarkerHasItsSymbol() throws IOException {
        record();
        MarkerManager.Pin pin = new MarkerManager.Pin("Two BTRs", "", "", "US", HERE, 0);
        game.board.placeMilitary(pin, "ASSUMED_OPFOR", "LAND", "INFANTRY", "ANTITANK");

        assertThat(all(finish(), Detail.Marker.class))
                .extracting(Detail.Marker::symbol, Detail.Marker::colour)
                .containsExactly(tuple(
                        new Detail.Marker.Symbol("suspect", "land", List.of("infantry", "antiArmor")), "#FF0000"));
    }

    @Test
    void aGameMasterPlacesAndPossessesWithoutLivingThatLife() throws IOException {
        record();
        int zeus = player("Zeus", 3000).playerId;
        game.editors.appoint(zeus);
        game.run(1);
        Soldier guard = new Soldier(game, "Guard", "USSR", HERE);
        guard.label = "Rifleman";
        game.editors.place(zeus, guard);
        game.run(1);
        game.editors.possess(zeus, guard);
        game.run(2);
        game.editors.release(zeus);
        Recorded recorded = finish();

        assertThat(all(recorded, Detail.GameMaster.class))
                .isEqualTo(Stream.of("placed", "possessed", "released")
                        .map(action -> new Detail.GameMaster("Zeus", "uid-Zeus", action, 2, "Rifleman", HERE_IN_FEED))
                        .toList());
        assertThat(recorded.entity(2).profiles())
                .extracting(Entity.Change::profile)
                .containsExactly(new Profile("Guard", "", false, "USSR", "", "Rifleman"));
    }

    @Test
    void aMoveIsToldOfTheGameMasterWhoMadeIt() throws IOException {
        record();
        int zeus = player("Zeus", 3000).playerId;
        int hera = player("Hera", 3000).playerId;
        game.editors.appoint(zeus);
        game.editors.appoint(hera);
        Soldier guard = soldier("Guard", 500);
        guard.label = "Rifleman";
        GameEntity crate = new GameEntity(game, "GenericEntity", Vec.ZERO);
        crate.label = "Crate";
        game.run(1);
        game.editors.move(hera, HERE, guard, crate);

        assertThat(all(finish(), Detail.GameMaster.class))
                .containsExactly(
                        new Detail.GameMaster("Hera", "uid-Hera", "moved", 3, "Rifleman", null),
                        new Detail.GameMaster("Hera", "uid-Hera", "moved", null, "Crate", HERE_IN_FEED));
    }

    @Test
    void aTreatmentNamesItsMedicAndItsPatient() throws IOException {
        record();
        Soldier medic = player("Able", 0);
        Soldier patient = soldier("Baker", 1);
        game.run(1);
        game.combat.useItem(medic, patient, "BANDAGE", "Items/FieldDressing_US.et", false);
        game.combat.useItem(medic, patient, "TOURNIQUET", "Items/Tourniquet_US.et", true);
        game.combat.useItem(medic, medic, "ACE_MEDICAL_EPINEPHRINE", "Items/Epinephrine.et", true);
        game.combat.useItem(medic, medic, "ACE_FACEPAINT", "Items/Facepaint.et", true);

        assertThat(all(finish(), Detail.Treated.class))
                .containsExactly(
                        new Detail.Treated(2, 1, "tourniquet", "Tourniquet US"),
                        new Detail.Treated(1, 1, "drug", "Epinephrine"));
    }

    @Test
    void aHitSaysWhereItLanded() throws IOException {
        record();
        Soldier able = soldier("Able", 0);
        GameVehicle truck = vehicle("Ural", "truck");
        game.run(1);
        game.combat.damage(able, "KINETIC", null, null, "ECharacterHitZoneGroup.LEFTLEG");
        game.combat.damage(truck, "KINETIC", null, null, "EVehicleHitZoneGroup.FUEL_TANKS");
        game.run(1);
        game.combat.damage(able, "KINETIC", null, null);

        assertThat(all(finish(), Detail.Hit.class)).extracting(Detail.Hit::part).containsExactly("leg", "fuel", "");
    }

    @Test
    void aUnitOnFootHasItsStance() throws IOException {
        List<Pose.Stance> stances =
                List.of(Pose.Stance.STANDING, Pose.Stance.CROUCHING, Pose.Stance.PRONE, Pose.Stance.SWIMMING);
        record();
        stances.forEach(stance -> soldier(stance.name(), 0).stance = stance);
        vehicle("Jeep", "car").seat(soldier("Driver", 0), Seat.Role.DRIVER);
        Recorded recorded = finish();

        for (Pose.Stance stance : stances) {
            assertThat(poseOf(recorded, stance.name())).isEqualTo(Pose.of(stance));
        }
        assertThat(poseOf(recorded, "Driver")).isEqualTo(Pose.UNKNOWN);
    }

    @Test
    void aVehicleHasItsPitchItsRollAndItsTurretsDirection() throws IOException {
        record();
        GameVehicle carrier = vehicle("BTR-70", "apc");
        carrier.bearing = 200;
        carrier.attitude = new Pose.Attitude(12, -25);
        carrier.aim = new Pose.Aim(310, -4);
        carrier.seat(soldier("Gunner", 0), Seat.Role.GUNNER);
        GameVehicle overturned = vehicle("Jeep", "car");
        overturned.attitude = new Pose.Attitude(-5, 170);
        Recorded recorded = finish();

        assertThat(poseOf(recorded, "BTR-70")).isEqualTo(new Pose(Pose.Stance.UNKNOWN, carrier.attitude, carrier.aim));
        assertThat(poseOf(recorded, "Jeep")).isEqualTo(new Pose(Pose.Stance.UNKNOWN, overturned.attitude, null));
    }

    private static Pose poseOf(Recorded recorded, String name) {
        return recorded.track(named(recorded, name).id()).get(1).pose();
    }

    /** It flies east at 10 m a second. */
    private void fly(GameEntity projectile, int seconds) {
        for (int frame = 0; frame < seconds * 10; frame++) {
            projectile.origin = projectile.origin.plus(new Vec(1, 0, 0));
            game.run(0.1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WT_GRENADELAUNCHER | BaseMuzzleComponent   | Ammo_Grenade_HE.et          | grenade | exploded
            WT_ROCKETLAUNCHER  | BaseMuzzleComponent   | Ammo_Rocket_PG7VM.et        | rocket  | exploded
            WT_NONE            | MortarMuzzleComponent | Ammo_Shell_82mm_HE.et       | shell   | exploded
            WT_NONE            | MortarMuzzleComponent | Ammo_Shell_82mm_Smoke.et    | smoke   | gone
            WT_NONE            | MortarMuzzleComponent | Ammo_Shell_82mm_Illum.et    | flare   | gone
            """)
    void aRoundHasItsKindAndItsPath(String type, String muzzle, String prefab, String kind, String end)
            throws IOException {
        record();
        Soldier able = soldier("Able", 0);
        game.run(1);
        GameEntity round =
                game.combat.launch(able, game.combat.weapon("Tube", type, muzzle, "MT_BaseMuzzle"), prefab, HERE);
        fly(round, 3);
        round.delete();
        Recorded recorded = finish();

        List<Detail.Projectile> news = all(recorded, Detail.Projectile.class);
        assertThat(news)
                .extracting(Detail.Projectile::kind, Detail.Projectile::owner, Detail.Projectile::state)
                .containsExactly(tuple(kind, 1, "flying"), tuple(kind, 1, end));
        assertThat(news.stream().flatMap(one -> one.path().stream()).map(point -> point.east() / 100 - 1000))
                .containsExactly(0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 30);
        assertThat(all(recorded, Detail.Explosion.class)).hasSize(end.equals("exploded") ? 1 : 0);
    }

    @Test
    void smokeHasItsColourAndRestsUntilItIsGone() throws IOException {
        record();
        Soldier able = soldier("Able", 0);
        game.run(1);
        GameEntity smoke = game.combat.lob(able, game.combat.weapon("M18", "WT_SMOKEGRENADE"), "Smoke_M18_Red.et");
        fly(smoke, 1);
        game.run(40);
        smoke.delete();
        Recorded recorded = finish();

        assertThat(recorded.events())
                .filteredOn(event -> event.detail() instanceof Detail.Projectile is
                        && is.colour().equals("#D03030"))
                .extracting(event -> event.frame() + " " + ((Detail.Projectile) event.detail()).state())
                .containsExactly("3 resting", "42 gone");
    }

    @Test
    void aMineRestsUntilItGoesOffOrIsTakenAway() throws IOException {
        record();
        Soldier sapper = player("Able", 0);
        GameVehicle truck = vehicle("Ural", "truck");
        game.run(1);
        GameEntity mine = game.combat.layMine(sapper, "M15", HERE.plus(new Vec(1, 0, 0)));
        GameEntity lifted = game.combat.layMine(sapper, "TM-62M", HERE);
        game.run(1);
        sapper.origin = HERE.plus(new Vec(2000, 0, 0));
        lifted.origin = sapper.origin;
        game.run(200);
        game.combat.damage(truck, "EXPLOSIVE", sapper, mine);
        mine.delete();
        Recorded recorded = finish();

        assertThat(all(recorded, Detail.Projectile.class))
                .allMatch(is -> is.kind().equals("mine"))
                .extracting(is -> is.weapon() + " " + is.state())
                .containsExactlyInAnyOrder("M15 resting", "TM-62M resting", "TM-62M gone", "M15 exploded");
        assertThat(attacks(recorded, Detail.Hit.class)).containsExactly("Ural by Able with M15 at 1 m");
    }

    @Test
    void everyStateIsToldAgainAfterALoss() throws IOException {
        start("'minPlayerCount': 0");
        game.objectives.base("Airfield", HERE, "US");
        game.objectives.task("Hold", HERE);
        game.network.tampering = body -> "{";
        game.run(0.5);
        game.network.tampering = UnaryOperator.identity();
        game.run(2);

        assertThat(finish().details())
                .contains(new Detail.Phase("game"), new Detail.Relation("US", "USSR", false))
                .anyMatch(detail -> detail instanceof Detail.Objective is && is.held())
                .anyMatch(Detail.Task.class::isInstance);
    }
}
