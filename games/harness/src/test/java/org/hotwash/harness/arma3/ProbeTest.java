package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.attacks;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.hotwash.harness.sqf.SqfArray;
import org.hotwash.mission.Detail;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What players' machines report besides combat, how far the server believes them, and what is left without them. */
class ProbeTest extends WithGameServer {
    private GameObject able;
    private GameObject baker;
    private Machine client;

    private void faceOff(String... settings) throws IOException {
        load(settings);
        able = soldier("Able", 0);
        client = game.network.join(able);
        baker = enemy("Baker", 30);
    }

    /** As a script other than the probe might. */
    private static void claim(Machine machine, int owner, String reports) {
        machine.scripts.execute(
                "[%d, time, 0, [%s]] remoteExecCall ['hotwash_fnc_receive', 2]".formatted(owner, reports));
    }

    private static String shotBy(GameObject unit) {
        return "['shot', time, '%s', 'MX', [0, 0, 0], [1, 1, 1]]".formatted(unit.netId);
    }

    @Test
    void aSidesPlanIsRecordedFromTheBriefingOnAndOutlastsItsAuthor() throws IOException {
        faceOff();
        game.network.join(soldier("Friend", 1));
        Machine foe = game.network.join(enemy("Foe", 90));
        String plan = game.board.draw(client, MapMarkers.SIDE_CHANNEL, "Plan");
        game.run(3);
        game.board.draw(foe, 3, "Ambush");
        game.board.draw(foe, MapMarkers.GLOBAL_CHANNEL, "Hello");
        game.board.update(plan, marker -> marker.position = east(40));
        game.run(2);
        game.network.leave(client, true);
        game.board.delete(plan);
        game.run(1);
        Recorded recorded = finish();

        assertThat(all(recorded, Detail.Marker.class))
                .extracting(
                        Detail.Marker::text,
                        Detail.Marker::faction,
                        is -> recorded.entity(is.author()).declared().name())
                .containsExactlyInAnyOrder(
                        tuple("Plan", "WEST", "Able"), tuple("Ambush", "EAST", "Foe"), tuple("Hello", "", "Foe"));
        assertThat(all(recorded, Detail.MarkerMoved.class))
                .extracting(Detail.MarkerMoved::position)
                .containsExactly(east(40));
        assertThat(all(recorded, Detail.MarkerRemoved.class)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void chatIsRecordedOnceAndOnlyIfTheAdminAsksAndPlayersAreTold(boolean wanted) throws IOException {
        faceOff(wanted ? "HOTWASH_CHAT=true" : "");
        game.network.join(soldier("Friend", 1));
        game.run(1);
        game.network.say(client, 0, "Hello", 0);
        game.run(1);
        game.network.say(client, 1, "Secret", 0);
        game.network.say(client, 3, "Enemy, 100 metres", 1);

        assertThat(all(finish(), Detail.Chat.class))
                .extracting(is -> is.name() + " " + is.channel() + " " + is.text())
                .isEqualTo(wanted ? List.of("Able global Hello", "Able side Secret") : List.of());
        assertThat(game.network.fromClients.toString().contains("Secret")).isEqualTo(wanted);
        assertThat(client.shown).singleElement().matches(line -> line.contains("chat") == wanted);
    }

    @Test
    void aMachineThatHasLostItsProbeGetsAnother() throws IOException {
        faceOff();
        game.run(1);
        Machine reloaded = new Machine(game, client.id, false);
        reloaded.player = able;
        able.owner = reloaded;
        game.network.machines.set(1, reloaded);
        game.run(32);
        game.combat.hit(baker, able);

        assertThat(attacks(finish(), Detail.Hit.class)).containsExactly("Baker by Able with MX at 30 m");
    }

    @Test
    void aceTreatmentIsRecordedButNoExamination() throws IOException {
        hasCba = true;
        faceOff();
        game.run(1);
        client.raiseCba("ace_treatmentSucceded", able, baker, "LeftArm", "Morphine", able, "ACE_morphine");
        client.raiseCba("ace_treatmentSucceded", able, baker, "Head", "CheckPulse", able, "");
        client.raiseCba("ace_treatmentSucceded", able, able, "LeftArm", "SalineIV_500");

        assertThat(all(finish(), Detail.Treated.class))
                .containsExactly(
                        new Detail.Treated(2, 1, "drug", "Morphine Autoinjector"),
                        new Detail.Treated(1, 1, "fluid", ""));
    }

    @Test
    void whatZeusPlacesAndDeletesIsRecorded() throws IOException {
        faceOff();
        able.curator = vehicle("Logic", "Zeus");
        game.run(2);
        able.curator.raise(client, "CuratorObjectPlaced", able.curator, vehicle("Tank", "Slammer"));
        able.curator.raise(client, "CuratorObjectDeleted", able.curator, baker);
        game.world.delete(baker);

        assertThat(all(finish(), Detail.GameMaster.class))
                .extracting(
                        Detail.GameMaster::name,
                        Detail.GameMaster::action,
                        Detail.GameMaster::text,
                        Detail.GameMaster::target)
                .containsExactly(tuple("Able", "placed", "Slammer", 3), tuple("Able", "deleted", "Rifleman", 2));
    }

    @Test
    void aMachineSpeaksOnlyForWhatItOwnsAndBadReportsCostNothingElse() throws Exception {
        faceOff();
        Machine headless = game.network.joinHeadless();
        baker.owner = headless;
        Machine friend = game.network.join(soldier("Friend", 1));
        String plan = game.board.draw(friend, MapMarkers.SIDE_CHANNEL, "Plan");
        game.run(3);
        claim(client, client.id, shotBy(baker));
        claim(client, headless.id, shotBy(baker));
        claim(headless, client.id, shotBy(able));
        claim(client, client.id, "['marker', time, '%s', []]".formatted(plan));
        claim(
                client,
                client.id,
                "['chat', time, '', 1, ['Not asked for']], ['zeus', time, '', 'placed', 'Tank', [0, 0, 0]]");
        claim(client, client.id, "nil, 7");
        claim(
                client,
                client.id,
                String.join(
                        ",",
                        "[]",
                        "['what', time, '']",
                        shotBy(able).replace("[1, 1, 1]", "[1, 'x', 1]"),
                        shotBy(able).replace("[1, 1, 1]", "[1, 1e30, 1]"),
                        shotBy(able).replace("'MX'", "nil"),
                        shotBy(able).replace("time", "time + 99"),
                        shotBy(able).replace("MX", "x".repeat(5000))));
        client.scripts.execute("['nonsense'] remoteExecCall ['hotwash_fnc_receive', 2]");
        Recorded recorded = finish();

        assertThat(all(recorded, Detail.Shot.class))
                .extracting(Detail.Shot::shooter, is -> is.weapon().length())
                .containsExactly(tuple(1, 100));
        assertThat(recorded.details())
                .noneMatch(is -> is instanceof Detail.MarkerRemoved
                        || is instanceof Detail.Chat
                        || is instanceof Detail.GameMaster);
        assertThat(recorded.manifest().remarks().warnings()).isEmpty();
        assertThat(findings().at("/counts/reports.refused").asInt()).isGreaterThanOrEqualTo(10);
    }

    @Test
    void aProbeSendsOneBoundedBatchASecondAndTheServerBoundsAnyOtherSender() throws Exception {
        faceOff();
        game.run(1);
        game.network.fromClients.clear();
        for (int i = 0; i < 1100; i++) {
            game.combat.shoot(able, "Minigun", east(0), east(90));
        }
        LongStream.rangeClosed(1, 50).forEach(tenth -> game.advanceTo(100 * tenth));

        assertThat(game.network.fromClients)
                .extracting(batch -> batch.get(3, SqfArray.class).size())
                .containsExactly(250, 250, 250, 250);

        game.run(6);
        for (int i = 0; i < 20; i++) {
            claim(client, client.id, String.join(",", Collections.nCopies(200, shotBy(able))));
        }
        assertThat(all(finish(), Detail.Shot.class)).hasSize(1000 + 1000);
        assertThat(findings().at("/counts/reports.dropped").asInt()).isEqualTo(100 + 3000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void withoutTheProbeAPlayersShotsAreUnknownAndTheirHitsAndKillsStillCount(boolean blocked) throws Exception {
        faceOff(blocked ? "" : "HOTWASH_PROBE=false");
        game.network.restricted = blocked;
        game.network.join(soldier("Quiet", 1));
        game.run(45);
        able.position = east(1);
        game.run(2);
        for (int i = 0; i < 6; i++) {
            game.combat.shoot(able, "MX", east(0), east(90));
        }
        game.combat.hit(able, baker);
        game.combat.hit(baker, able);
        game.combat.kill(baker, able);
        Recorded recorded = finish();

        assertThat(all(recorded, Detail.Shot.class))
                .extracting(is -> recorded.entity(is.shooter()).declared().name())
                .containsExactly("Baker");
        assertThat(attacks(recorded, Detail.Hit.class))
                .containsExactlyInAnyOrder("Able by Baker with MX at 29 m", "Baker by Able");
        assertThat(attacks(recorded, Detail.Killed.class)).containsExactly("Baker by Able");
        assertThat(debrief().get("players"))
                .hasSize(2)
                .allMatch(player -> player.has("kills") && !player.hasNonNull("shots"));
        assertThat(all(recorded, Detail.Unheard.class))
                .extracting(is -> recorded.entity(is.shooter()).declared().name())
                .containsExactly("Able");
        assertThat(game.network.fromClients)
                .as("attempts, each of which the game logs")
                .hasSize(blocked ? 6 : 0);
        assertThat(findings().at("/counts/probes.silent").asInt()).isEqualTo(blocked ? 2 : 0);
        assertThat(game.log).filteredOn(line -> line.contains("CfgRemoteExec")).hasSize(blocked ? 1 : 0);
    }
}
