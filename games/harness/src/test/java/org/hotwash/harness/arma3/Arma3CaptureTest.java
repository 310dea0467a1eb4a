package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.named;

import java.io.IOException;
import java.time.LocalDateTime;
import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Life;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;

/** Units, vehicles and players, in the cases that the simulator's battle lacks. */
class Arma3CaptureTest extends WithGameServer {
    private static final List<String> AWKWARD = List.of(
            "Big \"Mac\"",
            "\"",
            "C:\\new\\\"x\\",
            "Медведь 🐻",
            "100%1 %s",
            "tab\t]\r\nline\u0001",
            "\",\"kind\",\"end");

    @Test
    void awkwardTextArrivesAsItWasWritten() throws IOException {
        load();
        game.title = String.join(" ", AWKWARD);
        for (String text : AWKWARD) {
            soldier(text, 0).group = new GameObject.Group(GameObject.Side.EAST, text);
            game.connect(text, "7656" + AWKWARD.indexOf(text), true);
            game.board.place(text).text = text;
        }
        Recorded recorded = finish();

        assertThat(recorded.manifest().mission().title()).isEqualTo(game.title);
        assertThat(recorded.entities()).extracting(is -> is.declared().name()).isEqualTo(AWKWARD);
        assertThat(recorded.entities()).extracting(is -> is.declared().group()).isEqualTo(AWKWARD);
        assertThat(all(recorded, Detail.Connected.class))
                .extracting(Detail.Connected::name)
                .containsExactlyInAnyOrderElementsOf(AWKWARD);
        assertThat(all(recorded, Detail.Marker.class))
                .extracting(Detail.Marker::text)
                .containsExactlyInAnyOrderElementsOf(AWKWARD);
        assertThat(gateway.messages().get(0).get("missionName").asText()).isEqualTo(game.title);
    }

    @Test
    void bothTheGamesUnconsciousnessAndAcesAreSeen() throws IOException {
        load();
        GameObject vanilla = soldier("Vanilla", 0);
        GameObject ace = soldier("Ace", 0);
        for (boolean down : List.of(false, true, false, true)) {
            vanilla.incapacitated = down;
            ace.variables.put("ace_isunconscious", down);
            game.run(1);
        }
        game.combat.perish(vanilla);
        game.combat.perish(ace);
        Recorded recorded = finish();

        assertThat(recorded.entities())
                .hasSize(2)
                .allSatisfy(unit -> assertThat(recorded.track(unit.id()).values())
                        .extracting(Sample::life)
                        .containsExactly(Life.ALIVE, Life.UNCONSCIOUS, Life.ALIVE, Life.UNCONSCIOUS, Life.DEAD));
    }

    @Test
    void stancesLeadersAttitudesAndGunsAreRecorded() throws IOException {
        load();
        GameObject leader = soldier("Leader", 0);
        leader.leads = true;
        leader.stance = "PRONE";
        soldier("Swimmer", 0).pose = "SurfaceSwimming";
        GameObject gunner = soldier("Gunner", 0);
        gunner.stance = "STAND";
        GameObject tank = vehicle("Tank", "Slammer");
        tank.crew.add(new GameObject.Place(gunner, "gunner", false));
        tank.weapon = "Cannon";
        // It faces north up a slope, and its gun points west and down.
        tank.forward = List.of(0.0, 0.866, 0.5);
        tank.up = List.of(0.0, -0.5, 0.866);
        tank.aim = List.of(-0.985, 0.0, -0.174);
        // It faces north, and leans to the east.
        vehicle("Plane", "Wipeout").up = List.of(0.707, 0.0, 0.707);
        Recorded recorded = finish();

        assertThat(recorded.snapshots().get(0).samples())
                .extracting(Sample::pose)
                .containsExactly(
                        new Pose(Pose.Stance.PRONE, null, null),
                        new Pose(Pose.Stance.SWIMMING, null, null),
                        Pose.UNKNOWN,
                        new Pose(Pose.Stance.UNKNOWN, new Pose.Attitude(30, 0), new Pose.Aim(270, -10)),
                        new Pose(Pose.Stance.UNKNOWN, new Pose.Attitude(0, 45), null));
        assertThat(recorded.entities())
                .filteredOn(is -> is.declared().leader())
                .extracting(Entity::id)
                .containsExactly(1);
    }

    @Test
    void theDeadKeepTheirNameAndSide() throws IOException {
        load();
        GameObject unit = soldier("Able", 0);
        game.run(1);
        game.combat.perish(unit);
        game.run(2);

        assertThat(finish().entity(1).profiles())
                .extracting(Entity.Change::profile)
                .containsExactly(new Profile("Able", "", false, "WEST", "Alpha 1-1", "Rifleman"));
    }

    @Test
    void aUnitThatIsDeadWhenFirstMetGoesByItsType() throws IOException {
        load();
        game.run(1);
        GameObject unit = soldier("Able", 0);
        unit.type.set("side", 2);
        game.combat.perish(unit);

        assertThat(finish().entity(1).declared()).isEqualTo(new Profile("Rifleman", "", false, "GUER", "", "Rifleman"));
    }

    @Test
    void vehiclesGetTheirClassAndOtherObjectsAreLeftOut() throws IOException {
        load();
        GameConfig.VEHICLE_BASES.forEach((feedClass, base) -> vehicle(base, feedClass));
        vehicle("ReammoBox_F", "crate");
        game.combat.perish(vehicle("Man", "rabbit"));
        Recorded recorded = finish();

        assertThat(recorded.entities())
                .allSatisfy(is ->
                        assertThat(is.declared().role()).isEqualTo(is.declared().name()))
                .hasSize(GameConfig.VEHICLE_BASES.size());
        assertThat(all(recorded, Detail.Killed.class)).isEmpty();
    }

    @Test
    void aVehicleBelongsToItsMakerAndThenToItsLastCrew() throws IOException {
        load();
        GameObject car = vehicle("Car", "Ifrit");
        car.type.set("side", 0);
        game.run(1);
        car.crew.add(new GameObject.Place(soldier("Door gunner", 0), "turret", false));
        car.crew.add(new GameObject.Place(soldier("Driver", 0), "driver", false));
        game.run(1);
        car.crew.clear();
        Recorded recorded = finish();

        Entity ifrit = named(recorded, "Ifrit");
        assertThat(ifrit.profiles()).extracting(is -> is.profile().faction()).containsExactly("EAST", "WEST");
        assertThat(recorded.track(ifrit.id()).get(1).crew())
                .containsExactly(
                        new Seat(named(recorded, "Driver").id(), Seat.Role.DRIVER),
                        new Seat(named(recorded, "Door gunner").id(), Seat.Role.GUNNER));
    }

    @Test
    void onlyPeopleConnectAndEachOnlyOnce() throws IOException {
        load();
        soldier("Able", 0).uid = "76561";
        game.connect("Able", "76561", true);
        game.connect("__SERVER__", "", true);
        game.connect("headlessclient", "HC12160", true);
        game.run(1);
        game.connect("Able", "76561", false);

        assertThat(all(finish(), Detail.Personal.class))
                .extracting(Object::getClass, Detail.Personal::uid)
                .containsExactly(tuple(Detail.Connected.class, "76561"), tuple(Detail.Disconnected.class, "76561"));
    }

    @Test
    void theClockAndTheFrameRateAreNotedTwiceAMinute() throws IOException {
        load();
        soldier("Able", 0);
        game.run(59);
        Recorded recorded = finish();

        Detail.GameClock clock = new Detail.GameClock(LocalDateTime.parse("2035-06-24T05:30:00"), 1.5);
        assertThat(all(recorded, Detail.GameClock.class)).containsExactly(clock, clock);
        assertThat(all(recorded, Detail.FrameRate.class))
                .extracting(Detail.FrameRate::fps)
                .containsExactly(48.0, 48.0);
    }
}
