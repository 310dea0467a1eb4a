package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.named;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Faction;
import org.hotwash.mission.Life;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Side;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The addon where a framework hides the game's events from it, and where the game's scripts throw. */
class ResilienceTest extends WithReforgerGame {
    /** None of these runs a script that could throw: each is the engine's own, or returns a field. */
    private static final Set<String> SAFE_IN_HANDLERS = Set.of(
            "System.GetTickCount",
            "IEntity.GetID",
            "IEntity.GetOrigin",
            "IEntity.GetPrefabData",
            "IEntity.FindComponent",
            "EntityPrefabData.GetPrefabName",
            "InventoryItemComponent.GetOwner",
            "ScriptComponent.GetOwner",
            "Instigator.GetInstigatorEntity",
            "Instigator.GetInstigatorPlayerID",
            "Instigator.GetInstigatorType",
            "SCR_InstigatorContextData.GetInstigator",
            "SCR_InstigatorContextData.GetKillerEntity",
            "SCR_InstigatorContextData.GetVictimEntity",
            "SCR_ConsumableItemComponent.GetTargetCharacter",
            "SCR_ConsumableItemComponent.GetConsumableType");

    private static final int LAST_EAST = 77;

    /** Loads a game that has a profile of its own. */
    private void loadAs(String tag) throws IOException {
        profile = new ProfileFolder(folder.resolve(tag));
        load("'recordChat': true", "'tag': '" + tag + "'");
        game.factions.add(new Faction("US", "US Army", "#2F6FDE", Side.WEST));
        game.factions.add(new Faction("USSR", "Soviet Army", "#D23B32", Side.EAST));
    }

    /** A battle of a few seconds that raises every event, and has something for every part of the addon. */
    private void skirmish() {
        Soldier able = player("Able", 0);
        Soldier baker = player("Baker", 30);
        game.editors.appoint(baker.playerId);
        game.objectives.base("Airfield", HERE, "US");
        game.objectives.sector("A", HERE);
        game.objectives.task("Hold", HERE, "US");
        game.run(1);
        Soldier charlie = new Soldier(game, "Charlie", "USSR", HERE);
        game.editors.place(baker.playerId, charlie);
        game.editors.move(baker.playerId, HERE, charlie);
        GameVehicle carrier = vehicle("BTR-70", "apc");
        carrier.seat(baker, Seat.Role.GUNNER);
        game.board.place(new MarkerManager.Pin("Rally", "flag", "#FF0000", "", HERE, able.playerId));
        game.board.placeMilitary(new MarkerManager.Pin("", "", "", "US", HERE, 0), "OPFOR", "AIR", "ARMOR");
        game.lobby.say(able.playerId, "Global", "Contact");
        game.run(1);
        wound(baker, "KPVT", charlie);
        game.combat.useItem(able, charlie, "BANDAGE", "Bandage.et", true);
        GameEntity mine = game.combat.layMine(able, "M15", HERE);
        game.combat.lob(able, game.combat.weapon("M18", "WT_SMOKEGRENADE"), "Smoke_M18_Red.et");
        game.run(0.5);
        game.combat.kill(charlie);
        charlie.life = Life.DEAD;
        game.combat.explode(able, mine, HERE);
        game.remove(carrier);
        baker.place = null;
        game.lobby.leave(baker.playerId);
        able.origin = HERE.plus(new Vec(LAST_EAST, 0, 0));
        game.run(3);
        game.endMission("US");
    }

    private static void assertRecordedToTheEnd(Recorded recorded) {
        assertThat(recorded.easts(named(recorded, "Able").id())).endsWith(1000 + LAST_EAST);
        assertThat(recorded.manifest().remarks().endReason()).isEqualTo("missionEnd");
    }

    @Test
    void insideTheGamesHandlersItOnlyTakesNotes() throws IOException {
        loadAs("notes");
        Set<String> called = new HashSet<>();
        game.machine.beforeEngineCall = call -> called.add(game.handlers.isRunning() ? call : "System.GetTickCount");
        game.start();
        skirmish();
        game.unloadWorld();

        assertThat(called).isEqualTo(SAFE_IN_HANDLERS);
    }

    @Test
    void withEachEngineCallThrowingOnceTheRecordingAndTheGameGoOn() throws IOException {
        loadAs("whole");
        Set<String> calls = new TreeSet<>();
        game.machine.beforeEngineCall = calls::add;
        game.start();
        skirmish();
        drain();
        for (String call : calls) {
            loadAs(call);
            GameFault.tolerateIn(game);
            game.start();
            AtomicBoolean thrown = new AtomicBoolean();
            game.machine.beforeEngineCall = name -> {
                if (name.equals(call) && !game.handlers.isRunning() && !thrown.getAndSet(true)) {
                    throw new GameFault(call);
                }
            };
            // From the spool, which takes fewer requests.
            game.network.condition = call.startsWith("Rest") ? RestClient.Condition.UP : RestClient.Condition.DOWN;
            skirmish();
            game.network.condition = RestClient.Condition.UP;
            // Past the watchdog, where a request was never made.
            game.run(call.startsWith("Rest") ? 20 : 0);
            drain();
            assertThat(game.handlers.unfinished).as(call).isEmpty();
            assertThat(game.rcon("hotwash status")).as(call).doesNotContain("Switched off");
        }

        assertThat(calls).hasSizeGreaterThan(130);
        assertThat(server.awaitPackages(calls.size() + 1)).allSatisfy(ResilienceTest::assertRecordedToTheEnd);
    }

    /** Each names what is then missing from the recording, if anything. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            OnGameStart             |
            OnGameEnd               |
            OnGameModeEnd           |
            OnPlayerRegistered      |
            OnPlayerAuditSuccess    |
            OnPlayerDisconnected    |
            OnControllableDeleted   |
            OnAddSynchedMarker      |
            OnControllableSpawned   |
            OnControllableDestroyed | Killed
            OnDamage                | Hit
            OnFired                 |
            OnNewMessage            | Chat
            """)
    void withAHandlerSuppressedTheRestIsRecorded(String handler, String missing) throws IOException {
        loadAs(handler);
        game.handlers.suppressed.add(handler);
        game.start();
        game.rcon("hotwash status");
        skirmish();
        Recorded recorded = delivered(1).get(0);
        game.unloadWorld();

        assertRecordedToTheEnd(recorded);
        List<String> kinds = List.of("Connected", "Disconnected", "Shot", "Hit", "Killed", "Marker", "Chat", "Outcome");
        assertThat(recorded.details())
                .extracting(detail -> detail.getClass().getSimpleName())
                .containsAll(
                        kinds.stream().filter(kind -> !kind.equals(missing)).toList());
    }

    @Test
    void aCharacterWithoutAnIdentityIsNamedForItsRole() throws IOException {
        record();
        Soldier faceless = soldier("Nobody", 0);
        faceless.label = "Rifleman";
        faceless.loseIdentity();

        assertThat(named(finish(), "Rifleman").hasRows()).isTrue();
    }

    @Test
    void entitiesWhoseNamesThrowGetPlainOnesAndSwitchNothingOff() throws IOException {
        record();
        GameFault.tolerateIn(game);
        for (int i = 0; i < 12; i++) {
            Soldier odd = soldier("Odd", i);
            odd.prefab = "Prefabs/Modded_Soldier.et";
            odd.answers("GetAIControlComponent", call -> {
                throw new GameFault("GetAIControlComponent");
            });
        }
        game.run(10);

        assertThat(report().path("counts").path("exceptions").asInt()).isEqualTo(12);
        assertThat(game.rcon("hotwash status")).doesNotContain("Switched off");
        assertThat(finish().entities()).hasSize(12).allMatch(Entity::hasRows);
    }

    @ParameterizedTest
    @CsvSource({"SCR_TaskSystem.GetInstance, tasks", "IEntity.GetYawPitchRoll, positions"})
    void aPartThatKeepsThrowingSwitchesItselfOffAndSaysSo(String call, String part) throws IOException {
        record();
        GameFault.tolerateIn(game);
        game.machine.beforeEngineCall = name -> {
            if (name.equals(call)) {
                throw new GameFault(call);
            }
        };
        Soldier able = soldier("Able", 0);
        game.run(20);
        wound(soldier("Baker", 30), "AK-74", able);

        assertThat(game.log)
                .filteredOn(line -> line.contains("Switched off " + part))
                .hasSize(1);
        assertThat(game.rcon("hotwash status")).contains("Switched off after script errors: " + part);
        JsonNode report = report();
        assertThat(report.path("switchedOff").toString()).isEqualTo("[\"" + part + "\"]");
        assertThat(report.path("counts").path("exceptions." + part).asInt()).isEqualTo(5);
        assertThat(game.network.requests.get(game.network.requests.size() - 1).ms())
                .isGreaterThan(20_000);
        assertThat(all(finish(), Detail.Hit.class)).hasSize(1);
    }

    @Test
    void exceptionsThatAreMinutesApartSwitchNothingOff() throws IOException {
        record();
        GameFault.tolerateIn(game);
        game.network.condition = RestClient.Condition.DOWN;
        game.machine.beforeEngineCall = name -> {
            if (name.equals("SCR_TaskSystem.GetInstance") && game.timers.now() / 1000 % 70 == 0) {
                throw new GameFault(name);
            }
        };
        game.run(500);

        JsonNode report = report();
        assertThat(report.path("counts").path("exceptions").asInt()).isGreaterThan(5);
        assertThat(report.path("switchedOff")).isEmpty();
    }
}
