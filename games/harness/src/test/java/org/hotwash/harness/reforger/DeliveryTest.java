package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.harness.battle.RecordingQueries.all;
import static org.hotwash.harness.battle.RecordingQueries.named;
import static org.hotwash.harness.enforce.run.EnforceValues.bytes;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.hotwash.harness.enforce.run.EnforceValues;
import org.hotwash.harness.reforger.RestClient.Condition;
import org.hotwash.harness.reforger.RestClient.Request;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Remarks;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How messages get to Hotwash, and that people's text arrives as they wrote it. */
class DeliveryTest extends WithReforgerGame {
    private static final List<String> AWKWARD = List.of(
            "Big \"Mac\"", "C:\\new\\\"x\\", "Медведь 🐻", "100%1 %2", "tab\t}\r\nline\u0001", "\",\"kind\":\"end");

    @ParameterizedTest
    @EnumSource(names = {"UP", "DOWN"})
    void awkwardTextArrivesAsItWasWritten(Condition condition) throws IOException {
        String title = String.join(" ", AWKWARD);
        start("'recordChat': true");
        game.header.with("m_sName", bytes(title));
        game.network.condition = condition;
        for (String text : AWKWARD) {
            Soldier player = soldier("Unnamed", 0);
            game.lobby.control(game.lobby.join(text, ""), player);
            game.run(1);
            game.lobby.say(player.playerId, "Global", text);
            game.board.place(new MarkerManager.Pin(text, "dot", "#FF0000", "", HERE, player.playerId));
        }
        game.network.condition = Condition.UP;
        Recorded recorded = finish();

        assertThat(recorded.manifest().mission().title()).isEqualTo(title);
        assertThat(recorded.entities())
                .extracting(entity -> entity.declared().name())
                .isEqualTo(AWKWARD);
        assertThat(all(recorded, Detail.Chat.class))
                .extracting(Detail.Chat::text)
                .isEqualTo(AWKWARD);
        assertThat(all(recorded, Detail.Marker.class))
                .extracting(Detail.Marker::text)
                .isEqualTo(AWKWARD);
        // Hotwash forgives raw control characters, which a stricter reader on the way would not.
        ObjectMapper strict = new ObjectMapper();
        for (Request request : game.network.requests) {
            assertThat(strict.readTree(EnforceValues.text(request.body())).path("messages"))
                    .isNotEmpty();
        }
    }

    @Test
    void aLongTextIsCutBetweenCharacters() throws IOException {
        record();
        game.api("AddEvent", "x" + "Ж".repeat(5000));

        assertThat(finish().details()).contains(new Detail.Note("x" + "Ж".repeat(499)));
    }

    @Test
    void thePauseBetweenTriesDoublesUpToHalfAMinute() throws IOException {
        start("'minPlayerCount': 0");
        game.network.condition = Condition.DOWN;
        game.run(100);

        List<Request> tries = game.network.requests;
        assertThat(IntStream.range(1, tries.size())
                        .mapToLong(i -> (tries.get(i).ms() - tries.get(i - 1).ms()) / 1000))
                .containsExactly(1L, 2L, 4L, 8L, 16L, 30L, 30L);
        assertThat(game.log)
                .filteredOn(line -> line.contains("Waiting for Hotwash"))
                .hasSize(1);
    }

    @Test
    void aBatchRefusedForGoodIsSkippedAndWhatItHeldIsSaidAgain() throws IOException {
        record();
        soldier("Able", 7);
        game.network.tampering = body -> body.substring(0, body.length() / 2);
        game.run(1);
        game.network.tampering = UnaryOperator.identity();
        game.run(1);
        Recorded recorded = finish();

        assertThat(game.log).anyMatch(line -> line.contains("refused a batch with status 400"));
        assertThat(recorded.manifest().remarks().gaps()).hasSize(1);
        assertThat(recorded.easts(named(recorded, "Able").id())).containsOnly(1007);
    }

    @Test
    void aRefusedStartIsSentAgain() throws IOException {
        start("'minPlayerCount': 0");
        game.network.tampering = body -> "{";
        game.run(0.5);
        game.network.tampering = UnaryOperator.identity();

        assertThat(finish().manifest().mission().title()).isEqualTo("Test");
    }

    @Test
    void withNoSpoolAnOutageIsBridgedInMemory() throws IOException {
        Files.createDirectories(profile.spoolFolder().getParent());
        Files.writeString(profile.spoolFolder(), "a file in the folder's place");
        record();
        soldier("Able", 0);
        game.network.condition = Condition.DOWN;
        game.run(10);
        assertThat(game.rcon("hotwash status")).contains("The spool cannot be written");
        game.network.condition = Condition.UP;
        game.run(20);
        Recorded recorded = finish();

        assertThat(recorded.manifest().remarks().gaps()).isEmpty();
        assertThat(recorded.snapshots()).hasSize(33);
    }

    @Test
    void aFullDiskDuringAShortOutageLosesNothing() throws IOException {
        record();
        game.network.condition = Condition.DOWN;
        game.run(5);
        profile.setDiskFull(true);
        soldier("Able", 7);
        game.run(60);
        assertThat(game.log).anyMatch(line -> line.contains("Cannot write to"));
        game.endMission("");
        game.run(1);
        game.network.condition = Condition.UP;
        Recorded recorded = delivered(1).get(0);

        assertThat(recorded.manifest().remarks().gaps()).isEmpty();
        assertThat(recorded.easts(named(recorded, "Able").id())).hasSizeGreaterThan(59);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFullDiskUntilTheMissionsEndLeavesAMarkedGap(boolean worldUnloads) throws IOException {
        record();
        game.network.condition = Condition.DOWN;
        game.run(5);
        profile.setDiskFull(true);
        for (int second = 0; second < 40; second++) {
            for (int note = 0; note < 100; note++) {
                game.api("AddEvent", "x".repeat(1000));
            }
            game.run(1);
        }
        game.endMission("");
        game.run(1);
        assertThat(report().path("counts").path("lostMessages").asInt()).isPositive();
        if (worldUnloads) {
            game.unloadWorld();
            game.start();
        }
        game.network.condition = Condition.UP;
        game.run(60);
        Recorded recorded = delivered(1).get(0);

        assertThat(recorded.manifest().remarks().gaps()).hasSize(1);
        assertThat(recorded.manifest().remarks().endReason()).isEqualTo("missionEnd");
    }

    @Test
    void aFullDiskUntilTheGameExitsLeavesAWarning() throws IOException {
        record();
        soldier("Able", 0);
        game.run(3);
        game.network.condition = Condition.DOWN;
        profile.setDiskFull(true);
        game.run(10);
        game.unloadWorld();
        profile.setDiskFull(false);
        record();
        game.run(2);
        server.pass(TestServer.GRACE);

        assertThat(server.awaitPackages(1).get(0).manifest().remarks().warnings())
                .containsExactly(Remarks.Warning.of("warning.noEnd", 1));
    }

    @Test
    void serversWithOneNameAndOneSettingsFileDoNotEndEachOthersMissions() throws IOException {
        record("'serverId': 'main'");
        soldier("Able", 0);
        game.run(2);
        profile = new ProfileFolder(folder.resolve("second profile"));
        record("'serverId': 'main'");
        Recorded second = finish();
        server.pass(TestServer.TIMEOUT);

        assertThat(second.manifest().mission().server()).isEqualTo("main");
        assertThat(server.awaitPackages(2))
                .extracting(recorded -> recorded.manifest().remarks().endReason())
                .containsExactlyInAnyOrder("timeout", "missionEnd");
    }

    @Test
    void memoryDoesNotGrowDuringAnOutage() throws IOException {
        record();
        Soldier able = soldier("Able", 0);
        game.network.condition = Condition.DOWN;
        game.run(10);
        int objects = game.machine.heap().alive();
        for (int second = 0; second < 300; second++) {
            able.bearing = second;
            game.run(1);
        }

        assertThat(game.machine.heap().alive()).isEqualTo(objects);
    }
}
