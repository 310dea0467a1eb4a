package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.named;

import java.io.IOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Faction;
import org.hotwash.mission.Life;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Side;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;

/** What the simulator's battle does not hold, and what capturing costs. */
class ReforgerCaptureTest extends WithReforgerGame {
    @Test
    void emptyVehiclesOfEveryClassAreRecordedWithoutTheirTurrets() throws IOException {
        List<String> classes = List.of("car", "truck", "apc", "tank", "heli", "plane", "sea", "static");
        record();
        classes.forEach(kind -> vehicle("A " + kind, kind));

        assertThat(finish().entities())
                .allMatch(Entity::hasRows)
                .extracting(entity -> entity.declared().role())
                .isEqualTo(classes);
    }

    @Test
    void aCrewHasItsSeatsWithTheDriverFirst() throws IOException {
        record();
        GameVehicle carrier = vehicle("BTR-70", "apc");
        List<Seat.Role> roles = List.of(Seat.Role.GUNNER, Seat.Role.COMMANDER, Seat.Role.PASSENGER, Seat.Role.DRIVER);
        roles.forEach(role -> carrier.seat(soldier(role.name(), 0), role));
        Recorded recorded = finish();

        List<Seat> crew = recorded.track(named(recorded, "BTR-70").id()).get(1).crew();
        assertThat(crew).extracting(Seat::role).startsWith(Seat.Role.DRIVER).hasSameElementsAs(roles);
        assertThat(crew)
                .allMatch(seat ->
                        seat.unit() == named(recorded, seat.role().name()).id());
    }

    @Test
    void aPlayerKeepsTheirUidThroughRespawnAndReconnect() throws IOException {
        record();
        Soldier first = player("Able", 0);
        game.run(2);
        first.life = Life.DEAD;
        Soldier second = soldier("Unnamed", 50);
        game.lobby.control(first.playerId, second);
        game.run(2);
        game.lobby.leave(second.playerId);
        game.run(2);
        game.lobby.control(game.lobby.join("Able", "uid-Able"), second);
        Recorded recorded = finish();

        assertThat(recorded.entities())
                .hasSize(2)
                .allSatisfy(life -> assertThat(life.profiles())
                        .allMatch(change -> change.profile().name().equals("Able")
                                && change.profile().uid().equals("uid-Able")));
        assertThat(recorded.entities().get(1).profiles())
                .extracting(change -> change.profile().player())
                .containsExactly(true, false, true);
    }

    @Test
    void aChangeOfFactionAndGroupIsRecorded() throws IOException {
        record();
        Soldier able = soldier("Able", 0);
        able.label = "#AR-Role_Squad_Leader";
        game.run(2);
        able.faction = "USSR";
        able.group = "Neva";
        game.run(5);

        assertThat(finish().entities().get(0).profiles())
                .extracting(Entity.Change::profile)
                .containsExactly(
                        new Profile("Able", "", false, "US", "", "Squad Leader"),
                        new Profile("Able", "", false, "USSR", "Neva", "Squad Leader"));
    }

    @Test
    void moddedFactionsKeepTheirNamesAndColours() throws IOException {
        List<Faction> factions = List.of(
                new Faction("UK", "British Army", "#7A1F3D", Side.WEST),
                new Faction("US", "US Army", "#2F6FDE", Side.WEST),
                new Faction("RHS_AFRF", "Вооружённые силы", "#0A6B2F", Side.EAST),
                new Faction("PMC", "Contractors", "#000000", Side.GUER),
                new Faction("TOWN", "Townsfolk", "#FFFFFF", Side.CIV));
        load("'minPlayerCount': 0");
        factions.forEach(game.factions::add);
        game.start();

        assertThat(finish().manifest().mission().factions()).isEqualTo(factions);
    }

    @Test
    void theClockAndFrameRateAreReported() throws IOException {
        record();

        assertThat(finish().details())
                .contains(new Detail.GameClock(LocalDateTime.of(1989, 8, 4, 5, 40, 9), 1.5), new Detail.FrameRate(10));
    }

    @Test
    void chatIsLeftOutUnlessSwitchedOn() throws IOException {
        record();
        game.lobby.say(player("Able", 0).playerId, "Global", "Hello");

        assertThat(all(finish(), Detail.Chat.class)).isEmpty();
    }

    @Test
    void commandsInChatAreNeverRecorded() throws IOException {
        record("'recordChat': true");
        int able = player("Able", 0).playerId;
        game.lobby.say(able, "Global", " #login hunter2");
        game.lobby.say(able, "Global", "Hello");

        assertThat(all(finish(), Detail.Chat.class))
                .containsExactly(new Detail.Chat("Able", "uid-Able", "Global", "Hello"));
    }

    @Test
    void markersFromBeforeTheStartAreRecorded() throws IOException {
        load("'minPlayerCount': 0");
        game.board.place(new MarkerManager.Pin("Rally", "flag", "#FF0000", "", HERE, 0));
        game.start();

        assertThat(all(finish(), Detail.Marker.class))
                .extracting(Detail.Marker::text)
                .containsExactly("Rally");
    }

    @Test
    void aUnitFlungOutOfTheWorldKeepsItsLastRow() throws IOException {
        record();
        Soldier able = soldier("Able", 0);
        game.run(1);
        able.origin = new Vec(Float.NaN, 0, 0);
        game.run(1);
        able.origin = new Vec(0, -3e30f, 0);
        Recorded recorded = finish();

        assertThat(recorded.easts(named(recorded, "Able").id())).hasSize(4).containsOnly(1000);
        assertThat(recorded.manifest().remarks().warnings()).isEmpty();
    }

    @Test
    void whatComesAndGoesBetweenFramesLeavesNoTrace() throws IOException {
        record();
        game.run(1);
        int objects = game.machine.heap().alive();
        for (int i = 0; i < 50; i++) {
            game.remove(soldier("Fleeting", i));
        }
        game.run(1);

        assertThat(game.machine.heap().alive()).isEqualTo(objects);
        assertThat(finish().entities()).isEmpty();
    }

    @Test
    void onlyWhatHasChangedIsSent() throws IOException {
        record();
        soldier("Able", 0);
        Soldier baker = soldier("Baker", 10);
        game.run(2);
        game.network.requests.clear();
        baker.bearing = 270;
        game.run(2);

        assertThat(game.network.requests).hasSize(2);
        assertThat(game.network.requests.get(0).body()).contains("\"rows\":[[2,10100,20000,200,270,1,1]]");
        assertThat(game.network.requests.get(1).body()).doesNotContain("rows");
    }

    @Test
    void noFrameOfTheServerVisitsMoreThanItsBudget() throws IOException {
        record("'entitiesPerFrame': 8");
        List<Long> visits = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            soldier("Unit " + i, i).answers("GetYawPitchRoll", call -> {
                visits.add(game.timers.now());
                return Vec.ZERO;
            });
        }
        game.run(1);

        assertThat(visits).hasSize(20);
        assertThat(visits.stream()
                        .distinct()
                        .map(ms -> visits.stream().filter(ms::equals).count()))
                .containsExactly(8L, 8L, 4L);
    }
}
