package org.hotwash.ingest.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.messages.Wording;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Remarks;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Game;
import org.hotwash.testing.Mission;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A part that is full is followed by the next, and the mission loses nothing. */
@Tag("slow")
class PartLimitsTest extends WithSite {
    private static final int WAVE = 30_000;

    private static String each(int from, int to, IntFunction<String> item) {
        return IntStream.range(from, to).mapToObj(item).collect(Collectors.joining(","));
    }

    private static String wave(int number, IntFunction<String> item) {
        return each(10 + number * WAVE, 10 + (number + 1) * WAVE, item);
    }

    private static List<Integer> eastsOfAll(List<Recorded> parts) {
        return parts.stream().flatMap(part -> part.easts(1).stream()).toList();
    }

    @Test
    void entitiesThatComeAndGoFillAPartAndOnlyThosePresentAreInTheNext() throws IOException {
        Mission mission = new Mission(game, "a").start("Crowded");
        String id = "";
        for (int wave = 0; wave < 4; wave++) {
            mission.frame(
                    "," + wave(wave, unit -> "[" + unit + ",0,0,0,0]"),
                    wave == 0 ? "" : ",'removed':[" + wave(wave - 1, Integer::toString) + "]");
            id = id.isEmpty() ? liveId() : id;
        }
        server.pass(TestServer.QUIET);
        awaitReady(id);
        visitor.get(at(id)).expect(403);
        assertThat(ocap.uploads).isEmpty();
        mission.frames(2).end();

        List<Recorded> parts = server.awaitPackages(2);
        assertThat(eastsOfAll(parts)).isEqualTo(Mission.range(0, 6));
        assertThat(parts.get(0).entities()).hasSize(1 + 3 * WAVE);
        assertThat(parts.get(1).entities()).hasSize(1 + WAVE);
        assertThat(parts.get(1).entity(1).declared().name()).isEqualTo("Able");
        assertThat(parts.get(1).manifest().remarks().warnings()).isEmpty();
    }

    @Test
    void aGameThatRemovesNothingStillGivesPartsThatOpen() throws IOException {
        Mission mission = new Mission(game, "a").start("Littered");
        for (int wave = 0; wave < 4; wave++) {
            mission.frame("," + wave(wave, unit -> "[" + unit + ",0,0,0,0]"), "");
        }
        mission.frames(1).end();

        List<Recorded> parts = server.awaitPackages(2);
        assertThat(eastsOfAll(parts)).isEqualTo(Mission.range(0, 5));
        assertThat(parts.get(1).entities()).hasSize(50_000 + WAVE);
        assertThat(parts.get(1).manifest().remarks().warnings())
                .extracting(Remarks.Warning::count)
                .containsExactly(1L + 3 * WAVE - 50_000);
    }

    @Test
    void aPartAtTheLimitOpensAndABaselineGameGoesOn() throws IOException {
        game.start()
                .send(
                        "entities",
                        "'entities':["
                                + each(
                                        1,
                                        FeedLimits.ENTITIES + 1,
                                        id -> "{'id':%d,'name':'Soldier %1$d'}".formatted(id))
                                + "]")
                .send("entities", "'entities':[{'id':0,'name':'One more'}]");
        for (int frame = 0; frame < 3; frame++) {
            game.frame(frame, Game.unit(0, frame));
        }
        game.end();
        server.pass(TestServer.QUIET);

        List<Recorded> parts = server.awaitPackages(2);
        assertThat(parts.get(0).entities()).hasSize(FeedLimits.ENTITIES);
        assertThat(parts.get(1).entities()).extracting(Entity::id).containsExactly(0);
        assertThat(parts.get(1).easts(0)).containsExactly(0, 1, 2);
        for (Path file : server.packages()) {
            assertThat(Cli.run("verify", file).exitCode()).isZero();
        }
    }

    @Test
    void holesInTheNumbersFillAPart() throws IOException {
        int frames = FeedLimits.SEQUENCE_HOLES + 500;
        IntFunction<String> frame = number -> "{'seq':%d,'kind':'frames','frameNum':%d,'ms':%2$d,'rows':[[1,%d,0,0,0]]}"
                .formatted(2 * number + 1, number, 100 * number);
        game.as("a").batch(each(0, frames, frame));
        game.batch(frame.apply(frames - 1), "{'seq':" + (2 * frames + 1) + ",'kind':'end'}");
        server.pass(TestServer.QUIET);

        List<Recorded> parts = server.awaitPackages(2);
        assertThat(eastsOfAll(parts)).isEqualTo(Mission.range(0, frames));
        assertThat(parts.stream().flatMap(part -> part.manifest().remarks().gaps().stream()))
                .hasSize(frames);
    }

    @Test
    void changesOfNameFillAPart() throws IOException {
        Mission mission = new Mission(game, "a").start("Renamed");
        int units = 21_000;
        for (int round = 0; round < 11; round++) {
            String name = "N" + round;
            mission.frame(
                    round == 0 ? "," + each(2, units + 2, id -> "[" + id + ",0,0,0,0]") : "",
                    ",'changes':[" + each(2, units + 2, id -> "{'id':" + id + ",'name':'" + name + "'}") + "]");
        }
        mission.end();

        List<Recorded> parts = server.awaitPackages(3);
        assertThat(parts)
                .allSatisfy(
                        part -> assertThat(part.manifest().remarks().warnings()).isEmpty());
        assertThat(parts.get(2).entity(2).profiles())
                .last()
                .extracting(change -> change.profile().name())
                .isEqualTo("N10");
    }

    @Test
    void longNamesFillAPart() throws IOException {
        Mission mission = new Mission(game, "a").start("Wordy");
        String name = "n".repeat(60_000);
        for (int id = 2; id < 200; id++) {
            mission.declare(id, name).frame(",[" + id + ",0,0,0,0]", ",'removed':[" + (id == 2 ? 0 : id - 1) + "]");
        }
        mission.end();

        List<Recorded> parts = server.awaitPackages(2);
        assertThat(eastsOfAll(parts)).isEqualTo(Mission.range(0, 198));
        assertThat(parts.get(1).entity(199).declared().name()).isEqualTo(name);
    }

    @Test
    void aMessagePastALimitCostsItsBatchNothing() throws IOException {
        game.as("a")
                .batch(
                        "{'seq':1,'kind':'frames','frameNum':0,'ms':0,'rows':[[1,500,0,0,0]]}",
                        "{'seq':2,'kind':'frames','frameNum':" + (FeedLimits.FRAME + 1) + ",'ms':1}",
                        "{'seq':3,'kind':'end','endReason':'missionEnd'}");

        Recorded recorded = server.awaitPackage();
        assertThat(recorded.easts(1)).containsExactly(5);
        assertThat(recorded.manifest().remarks().warnings())
                .map(Wording.ENGLISH::text)
                .singleElement()
                .asString()
                .contains("limit of " + FeedLimits.FRAME);
    }
}
