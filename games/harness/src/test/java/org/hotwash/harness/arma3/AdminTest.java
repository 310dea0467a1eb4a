package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hotwash.harness.battle.RecordingQueries.all;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import org.hotwash.ingest.diagnostics.Diagnoses;
import org.hotwash.mission.Detail;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;

/** What an admin can set, command and see. */
class AdminTest extends WithGameServer {
    private String command(Machine from, String word) {
        from.shown.clear();
        game.network.say(from, 0, "!Hotwash " + word, 0);
        game.run(1);
        return String.join("\n", from.shown);
    }

    @Test
    void onlyALoggedInAdminPausesStopsAndStartsAndPlayersAreTold() throws IOException {
        load();
        Machine admin = game.network.join(soldier("Admin", 0));
        Machine voted = game.network.join(soldier("Voted", 1));
        admin.admin = 2;
        voted.admin = 1;
        game.run(1);
        assertThat(command(voted, "stop")).contains("Only a logged-in admin");
        voted.shown.clear();

        assertThat(command(admin, "")).contains("Recording. Units and vehicles: 2.", "do not report: 0");
        command(admin, "pause");
        assertThat(command(admin, "status")).contains("Paused");
        command(admin, "start");
        game.run(2);
        command(admin, "stop");
        game.run(3);
        assertThat(command(admin, "status")).contains("Stopped");
        assertThat(delivered(1).get(0).manifest().remarks().pauses()).hasSize(1);

        command(admin, "start");
        game.run(1);
        game.combat.shoot(voted.player, "MX", east(1), east(9));
        game.run(1);
        game.end("END1");
        assertThat(delivered(2))
                .extracting(
                        is -> is.manifest().remarks().endReason(),
                        is -> is.entities().size(),
                        is -> all(is, Detail.Shot.class).size())
                .containsExactlyInAnyOrder(tuple("stopped", 2, 0), tuple("missionEnd", 2, 1));
        assertThat(voted.shown)
                .extracting(line -> line.replaceAll(".* ", ""))
                .containsExactly("paused.", "recorded.", "stopped.", "recorded.");
    }

    @Test
    void recordingWaitsForEnoughPeopleAndTheNoticeCanBeOff() throws IOException {
        load("HOTWASH_MIN_PLAYERS=2", "HOTWASH_NOTICE=false");
        Machine first = game.network.join(soldier("First", 0));
        game.network.joinHeadless();
        game.combat.perish(enemy("Early", 9));
        game.run(30);
        game.network.join(soldier("Second", 1));
        game.run(2);
        Recorded recorded = finish();

        assertThat(recorded.easts(1)).hasSize(3);
        assertThat(all(recorded, Detail.Connected.class)).hasSize(2);
        assertThat(all(recorded, Detail.Killed.class)).isEmpty();
        assertThat(first.shown).isEmpty();
    }

    @Test
    void phantomsAndWhatTheAdminExcludesAreLeftOut() throws IOException {
        load("HOTWASH_EXCLUDE_CLASSES=Ship, StaticWeapon", "HOTWASH_EXCLUDE_MARKERS=Debug_");
        List.of("Ship", "StaticWeapon", "ACE_friesBase").forEach(base -> vehicle(base, base));
        List<GameObject> chutes = List.of(vehicle("ParachuteBase", "Chute"), vehicle("Ejection_Seat_Base_F", "Seat"));
        List.of("debug_1", "ACE_BFT_7", "kept").forEach(game.board::place);
        game.run(1);
        chutes.forEach(game.combat::perish);
        Recorded recorded = finish();

        assertThat(recorded.entities())
                .extracting(is -> is.declared().role())
                .containsExactly("parachute", "parachute");
        assertThat(all(recorded, Detail.Killed.class)).isEmpty();
        assertThat(all(recorded, Detail.Marker.class))
                .extracting(Detail.Marker::id)
                .containsExactly("kept");
    }

    @Test
    void theDiagnosticsSayWhatWasHeardInFormsThatHotwashKeeps() throws Exception {
        load();
        GameObject able = soldier("Able", 0);
        GameObject baker = enemy("Baker", 30);
        Machine client = game.network.join(able);
        game.run(1);
        game.combat.hit(baker, able);
        game.combat.kill(baker, able);
        game.run(3);
        game.network.leave(client, false);
        finish();
        JsonNode findings = findings();

        assertThat(findings.has("leftOut")).isFalse();
        assertThat(findings.get("modVersion").asText()).matches("[0-9.]+");
        assertThat(findings.get("gameVersion").asText()).isEqualTo("2.20.152984");
        assertThat(findings.get("mods")).hasToString("[\"450814997\"]");
        assertThat(findings.get("selfTest")).hasSize(4).allMatch(JsonNode::booleanValue);
        assertThat(findings.get("survey").asText()).isEqualTo("off");
        assertThat(findings.get("damage")).hasSize(1);
        assertThat(List.of("players", "shots", "hits", "kills", "killsWithWeapon", "leaves", "probes.answered"))
                .allSatisfy(name -> assertThat(findings.get("counts").path(name).asInt())
                        .as(name)
                        .isOne());
        assertThat(List.of("markers", "lostMessages", "probes.silent", "reports.refused"))
                .allSatisfy(name -> assertThat(findings.get("counts").path(name).asInt(-1))
                        .as(name)
                        .isZero());
    }

    @Test
    void theSelfTestReachesHotwashBeforeAnyRecording() throws IOException {
        server = new GameServer(folder, hotwash.url());
        server.mission().load();

        File stored = hotwash.data().resolve(Diagnoses.FOLDER).toFile();
        Eventually.until(
                "the diagnostics",
                () -> stored.isDirectory() && stored.list((in, name) -> name.endsWith(".json")).length == 1);
        assertThat(hotwash.journals()).isEmpty();
    }

    @Test
    void noFrameDoesMuchOfALargeOperation() throws Exception {
        load();
        List<GameObject> units =
                IntStream.range(0, 360).mapToObj(i -> soldier("Unit", i)).toList();
        IntStream.range(0, 40).forEach(i -> vehicle("Car", "Car"));
        units.subList(0, 40).forEach(game.network::join);
        Machine headless = game.network.joinHeadless();
        units.subList(40, 360).forEach(unit -> unit.owner = headless);
        game.run(2);
        LongSummaryStatistics commands = new LongSummaryStatistics();
        for (int frame = 1; frame < 200; frame++) {
            for (GameObject unit : units) {
                unit.bearing = frame;
            }
            game.combat.shoot(units.get(frame), "MX", east(0), east(9));
            game.combat.shoot(units.get(frame % 40), "MX", east(0), east(9));
            game.frameAt(1000 + 20 * frame);
            commands.accept(game.commandsInFrame());
        }

        assertThat(commands.getMax())
                .as("the worst frame, against a second's work")
                .isLessThan(commands.getSum() / 4 / 6);
        game.run(1);
        Recorded recorded = finish();
        assertThat(recorded.snapshots())
                .hasSize(7)
                .allMatch(frame -> frame.samples().size() == 400);
        assertThat(all(recorded, Detail.Shot.class)).hasSize(398);
        assertThat(findings().at("/cost/worstMicros").asInt())
                .isGreaterThan(findings().at("/cost/meanMicros").asInt());
    }
}
