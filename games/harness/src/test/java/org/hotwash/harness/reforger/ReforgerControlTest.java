package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.io.IOException;
import java.util.List;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Position;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;

/** When recordings start and end, and what admins and mission scripts can do about it. */
class ReforgerControlTest extends WithReforgerGame {
    @Test
    void itWaitsForEnoughPlayersAndSaysSo() throws IOException {
        start("'minPlayerCount': 2");
        player("Able", 0);
        game.run(5);
        assertThat(game.rcon("hotwash status")).startsWith("Waiting for players: 1 of 2");
        assertThat(game.log).containsOnlyOnce("[Hotwash] Waiting for players: 1 of 2");
        assertThat(game.network.requests).isEmpty();

        player("Baker", 10);
        game.run(3);
        assertThat(game.rcon("hotwash status")).contains("Recording for 2 s, with 2 units", "is receiving");
        assertThat(all(finish(), Detail.Connected.class))
                .containsExactlyInAnyOrder(
                        new Detail.Connected("Able", "uid-Able"), new Detail.Connected("Baker", "uid-Baker"));
    }

    @Test
    void itEndsWhenEveryoneHasLeftAndStartsAgainWhenTheyReturn() throws IOException {
        start();
        vehicle("Jeep", "car");
        Soldier able = player("Able", 0);
        game.run(2);
        game.lobby.leave(able.playerId);
        game.remove(able);
        game.run(5);
        assertThat(isRecording()).isFalse();
        player("Baker", 0);
        game.run(2);
        game.endMission("");

        List<Recorded> both = delivered(2);
        assertThat(both)
                .extracting(one -> one.manifest().remarks().endReason())
                .containsExactly("everyoneLeft", "missionEnd");
        assertThat(both.get(1).entities())
                .extracting(entity -> entity.declared().name())
                .containsExactly("Jeep", "Baker");
        assertThat(both.get(1).snapshots().get(0).samples()).hasSize(2);
    }

    @Test
    void theMissionsEndNamesTheWinnerAndNothingStartsAfterIt() throws IOException {
        start();
        player("Able", 0);
        game.run(2);
        game.endMission("USSR");
        game.run(5);

        assertThat(game.rcon("hotwash status")).startsWith("Waiting for the next mission");
        assertThat(delivered(1).get(0).details()).contains(new Detail.Outcome("USSR", ""));
    }

    @Test
    void anAdminStartsAndStopsItInChatOrOverRcon() throws IOException {
        start("'autoStart': false");
        player("Able", 0);
        game.run(2);
        assertThat(game.chatCommand("hotwash")).contains("autoStart is off");
        assertThat(game.chatCommand("hotwash START")).startsWith("Recording");
        game.run(2);
        assertThat(game.rcon("hotwash restart")).startsWith("Usage");
        assertThat(game.rcon("hotwash stop")).startsWith("Stopped on command");

        assertThat(delivered(1).get(0).manifest().remarks().endReason()).isEqualTo("stopped");
    }

    @Test
    void aStopHoldsThoughThereArePlayers() throws IOException {
        start();
        player("Able", 0);
        game.run(1);
        game.rcon("hotwash stop");
        player("Baker", 0);
        game.run(5);

        assertThat(isRecording()).isFalse();
    }

    @Test
    void theCommandIsForAdmins() throws IOException {
        start();
        Instance command = game.machine.create("Hotwash_Command");

        assertThat(game.machine.call(command, "GetKeyword")).isEqualTo("hotwash");
        assertThat(game.machine.call(command, "RequiredChatPermission"))
                .isEqualTo(constant("EPlayerRole.ADMINISTRATOR"));
        assertThat(game.machine.call(command, "RequiredRCONPermission"))
                .isEqualTo(constant("ERCONPermissions.PERMISSIONS_ADMIN"));
    }

    @Test
    void aMissionScriptStartsTagsAnnotatesAndStops() throws IOException {
        start("'autoStart': false");
        game.api("AddEvent", "Too early");
        game.api("SetMarker", "lz", game.machine.create("Hotwash_Marker").with("m_sText", "LZ"));
        game.api("SetTag", "Training");
        game.api("Start");
        game.run(2);
        game.api("AddEvent", "Phase two");
        game.api("AddObjective", "Bridge", game.factions.byKey("US"), HERE);
        game.api("MoveMarker", "lz", HERE);
        game.api("RemoveMarker", "lz");
        game.api("Stop");
        Recorded recorded = delivered(1).get(0);

        Position here = new Position(100_000, 200_000, 2_000);
        assertThat(recorded.manifest().mission().tag()).isEqualTo("Training");
        assertThat(all(recorded, Detail.Note.class)).containsExactly(new Detail.Note("Phase two"));
        assertThat(all(recorded, Detail.Marker.class))
                .extracting(Detail.Marker::text)
                .containsExactly("LZ");
        assertThat(recorded.details())
                .contains(
                        new Detail.Objective("sector", "Bridge", "US", "#2F6FDE", false, here),
                        new Detail.MarkerMoved("script:lz", here, null),
                        new Detail.MarkerRemoved("script:lz"));
    }

    @Test
    void aNewTagLabelsTheRunningRecording() throws IOException {
        record();
        game.api("SetTag", "Training");

        assertThat(finish().manifest().mission().tag()).isEqualTo("Training");
    }

    @Test
    void onAClientItDoesNothing() {
        loadAsConfigured().mode.gives("IsMaster", false);
        game.start();
        game.combat.damage(player("Able", 0), "KINETIC", null, null);
        game.api("Start");
        game.run(3);

        assertThat(isRecording()).isFalse();
        assertThat(game.log).isEmpty();
        assertThat(game.network.requests).isEmpty();
        assertThat(profile.root()).doesNotExist();
    }

    @Test
    void nothingOutlastsTheWorld() throws IOException {
        record();
        Soldier able = player("Able", 0);
        vehicle("Jeep", "car");
        game.run(2);
        assertThat(game.machine.heap().alive()).isPositive();
        game.unloadWorld();
        game.run(1);

        assertThat(game.machine.heap().alive()).isZero();
        assertThat(able.handlers).isEmpty();
        assertThat(List.of(able.onDamage, able.onItemUseEnded)).noneMatch(Invoker::hasListeners);
    }
}
