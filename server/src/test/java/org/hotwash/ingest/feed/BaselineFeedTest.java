package org.hotwash.ingest.feed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hotwash.testing.Game.unit;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Position;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Sample;
import org.hotwash.testing.Game;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.WithServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What ordinary operation sends on the five routes, and what must come of it. */
class BaselineFeedTest extends WithServer {

    @Test
    void startAnswersWithCompactJsonUnderBothPrefixes() throws IOException {
        for (String path : List.of("/api/session/start", "/session/start", "//api/session/start")) {
            assertThat(game.post(path, "{}".getBytes(UTF_8)).body()).matches("\\{\"sessionId\":\"[0-9a-f-]{36}\"}");
        }
    }

    @Test
    void theHealthCheckAnswers() throws IOException {
        try (InputStream reply =
                URI.create(server.url() + "/healthcheck").toURL().openStream()) {
            assertThat(reply).hasContent("{\"status\":\"ok\"}");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{\"sessionId\":",
                "{\"sessionId\":\"x\",\"frameNum\":0,\"units\":[[1,",
                "{\"frameNum\":0}{}"
            })
    void malformedJsonGets400(String body) throws IOException {
        Game.Reply reply = game.post("/api/session/frames", body.getBytes(UTF_8));
        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.body()).contains("malformed JSON").contains("\"retry\":false");
    }

    @Test
    void anUnknownSessionGets404() throws IOException {
        assertThat(game.as("../nobody").attempt("frames", "'frameNum':0").status())
                .isEqualTo(404);
    }

    @Test
    void rowsMergeByFrameAndEntityInAnyOrder() throws IOException {
        game.start()
                .frame(1, unit(1, 11))
                .frame(0, unit(2, 20))
                .frame(1, unit(2, 21))
                .frame(0, unit(1, 10));
        Recorded recorded = finish();
        assertThat(recorded.easts(1)).containsExactly(10, 11);
        assertThat(recorded.easts(2)).containsExactly(20, 21);
    }

    @Test
    void aRetryCountsOnceHoweverLateButTwinsInOneRequestAreKept() throws IOException {
        String hit = "[0,'hit',1,[1,'M16'],5]";
        game.start().events(hit, hit).events(hit, hit);
        for (int frame = 0; frame < 100; frame++) {
            game.frame(frame, unit(1, frame));
        }
        game.events(hit, hit);
        assertThat(finish().details())
                .containsExactly(new Detail.Hit(1, 1, "M16", 500), new Detail.Hit(1, 1, "M16", 500));
    }

    @Test
    void eachStartWithoutAnIdOpensASession() throws IOException {
        assertThat(game.start().session()).isNotEqualTo(server.game().start().session());
    }

    @ParameterizedTest
    @ValueSource(strings = {"'endFrame':0", "'endFrame':900", "'endReason':''"})
    void theDataDecidesWhereARecordingEnds(String end) throws IOException {
        game.start()
                .frame(0, unit(1, 0))
                .frame(1, unit(1, 1))
                .frame(2, unit(1, 2))
                .send("end", end);
        JsonNode export = awaitUpload(1).json();
        assertThat(export.get("endFrame").asInt()).isEqualTo(2);
        assertThat(export.at("/entities/0/positions")).hasSize(3);
    }

    @Test
    void idsMayBeHugeOrWrittenAsDecimals() throws IOException {
        game.start().frame(0, unit(Integer.MAX_VALUE, 1), "[7.0,[2,0,0],0.0,1.0,0.0,'B',0.0,'']");
        assertThat(finish().entities()).extracting(Entity::id).containsExactly(7, Integer.MAX_VALUE);
    }

    @Test
    void rowsWaitUnderAPlaceholderForTheirDeclaration() throws IOException {
        game.start().send("frames", "'frameNum':0,'vehicles':[[3,[1,1,1],0,1,[]],[4,[1,1,1],0,1,[]]]");
        game.send("entities", "'entities':[{'id':4,'type':'vehicle','name':'Ural','class':'truck','startFrameNum':9}]");
        assertThat(finish().entities())
                .extracting(Entity::kind, entity -> entity.declared().name(), Entity::firstFrame)
                .containsExactly(tuple(Kind.VEHICLE, "Vehicle 3", 0), tuple(Kind.VEHICLE, "Ural", 0));
    }

    @Test
    void anEntityIsPresentFromItsFirstRowToItsLast() throws IOException {
        game.start()
                .frame(0, unit(1, 0))
                .frame(1, unit(2, 5))
                .frame(2, unit(1, 2))
                .frame(4, unit(2, 8))
                .frame(5, unit(1, 5));
        game.end();
        JsonNode second = awaitUpload(1).json().at("/entities/1");
        assertThat(second.get("startFrameNum").asInt()).isEqualTo(1);
        assertThat(second.get("positions")
                        .valueStream()
                        .map(row -> row.at("/0/0").asInt()))
                .containsExactly(5, 5, 5, 8);
    }

    @Test
    void crewListsDecideWhoIsInVehicleZero() throws IOException {
        game.start()
                .send(
                        "frames",
                        "'frameNum':0,'units':[" + unit(1, 0) + "," + unit(2, 0)
                                + "],'vehicles':[[0,[0,0,0],0,1,[2]]]");
        assertThat(finish().snapshots().get(0).samples())
                .extracting(Sample::mounted)
                .containsExactly(false, false, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[2,[nan,0,0],0,1,0,'',0,'']",
                "[2,[0,-nan(ind),0],0,1,0,'',0,'']",
                "[2,[0,0,0],inf,1,0,'',0,'']",
                "[2,[0,0,-1.#INF00],0,1,0,'',0,'']",
                "[2,[1e999,0,0],0,1,0,'',0,'']",
                "[2,[1e12,0,0],0,1,0,'',0,'']",
                "[2,[0,0],0,1,0,'',0,'']",
                "[2,[0,0,0],0,7,0,'',0,'']",
                "[2.5,[0,0,0],0,1,0,'',0,'']",
                "[2,[0,0,0]]",
                "[[2],{'a':[1]}]",
                "[]",
                "{'id':2}",
                "null",
                "'row'"
            })
    void aBadRowCostsOnlyItself(String row) throws IOException {
        game.start().frame(0, "[1,[1,0,0],0,1,0,'nan, inf',0,'']", row, unit(3, 3));
        Recorded recorded = finish();
        assertThat(recorded.entities()).extracting(Entity::id).containsExactly(1, 3);
        assertThat(recorded.entity(1).profileAt(0).name()).isEqualTo("nan, inf");
        assertThat(recorded.manifest().remarks().warnings())
                .containsExactly(Remarks.Warning.of(FrameReader.DROPPED, 1));
    }

    @Test
    void brokenUtf8AndControlCharactersAreRead() throws IOException {
        String cutName = "A\tB\n" + new String(Arrays.copyOf("Жу".getBytes(UTF_8), 3), ISO_8859_1);
        String body = "{'sessionId':'" + game.start().session() + "','entities':[{'id':1,'type':'unit','name':'"
                + cutName + "'}]}";
        assertThat(game.post("/api/session/entities", Game.json(body).getBytes(ISO_8859_1))
                        .status())
                .isEqualTo(200);
        assertThat(finish().entity(1).declared().name()).isEqualTo("A\tB\nЖ\uFFFD");
    }

    @ParameterizedTest
    @CsvSource({
        "$ArmaReforger:worlds/MP/CTI_Campaign_Eden.ent, everon",
        "{1EA95DAE3230BEB0}worlds/Cain/Cain.ent, kolguyev",
        "worlds/GameMaster/GM_Arland.ent, arland",
        "$Mod:worlds/Sweden Coast.ent, sweden_coast"
    })
    void anEnginePathMeansThatUpComesSecond(String path, String slug) throws IOException {
        game.start("'worldName':'" + path + "'")
                .frame(0, "[1,[1,2,3],0,1,0,'',0,'']")
                .events("[0,'fired',1,[4,5,6]]");
        Recorded recorded = finish();
        assertThat(recorded.manifest().mission().world()).isEqualTo(slug);
        assertThat(recorded.track(1).get(0).position()).isEqualTo(new Position(100, 300, 200));
        assertThat(recorded.details()).containsExactly(new Detail.Shot(1, "", null, new Position(400, 600, 500)));
    }

    @Test
    void statedAxesOverruleThePath() throws IOException {
        game.start("'worldName':'Eden.ent','axes':'east-north-up'").frame(0, "[1,[1,2,3],0,1,0,'',0,'']");
        assertThat(finish().track(1).get(0).position()).isEqualTo(new Position(100, 200, 300));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../etc/passwd", "CON", "C:\\\\x: <a>|?*", "Операция «Зеркало»", "a\\r\\nb"})
    void anyTitleIsKeptAndGivesSafeUniqueFileNames(String title) throws IOException {
        for (int i = 0; i < 2; i++) {
            game.start("'missionName':'" + title + "','startTime':'2026-03-07T18:00:00Z'")
                    .frame(0, unit(1, 0))
                    .end();
        }
        String expected = Json.MAPPER.readTree('"' + title + '"').asText();
        assertThat(server.awaitPackages(2))
                .allMatch(one -> one.manifest().mission().title().equals(expected));
        assertThat(server.packages())
                .allMatch(file -> file.getFileName().toString().matches("2026-03-07_1800_\\w+\\.zip"));
        assertThat(awaitUpload(2).fields()).containsEntry("missionName", expected);
        assertThat(ocap.uploads)
                .extracting(upload -> upload.fields().get("filename"))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[\\w-]+\\.json"));
    }

    @Test
    void unknownEventsAreExportedAsTheyCameAndNoneAreAdded() throws IOException {
        String custom = "[1,'mine_exp',4,[1.5,2],{'a':null}]";
        game.start()
                .frame(0, unit(1, 0))
                .frame(2, unit(1, 0))
                .events(custom, "[1,'killed','nobody']")
                .end();
        assertThat(awaitUpload(1).json().get("events").toString()).isEqualTo(Game.json("[" + custom + "]"));
        assertThat(server.awaitPackage().events()).hasSize(2);
    }

    @Test
    void aStrayFrameNumberBecomesAPauseAndNotMillionsOfRows() throws IOException {
        game.start().frame(0, unit(1, 0)).frame(50_000_000, unit(1, 1));
        Recorded recorded = finish();
        assertThat(recorded.track(1)).containsOnlyKeys(0, 1);
        assertThat(recorded.manifest().remarks().pauses()).containsExactly(new Remarks.Pause(1, 0, 50_000_000_000L));
    }

    @Test
    void pausedTimeIsLeftOut() throws IOException {
        game.start().send("control", "'action':'start','frameNum':4").send("control", "'action':'stop','frameNum':2");
        for (int frame = 0; frame < 6; frame++) {
            game.frame(frame, unit(1, frame)).events("[" + frame + ",'generalEvent','at " + frame + "']");
        }
        Recorded recorded = finish();
        assertThat(recorded.easts(1)).containsExactly(0, 1, 4, 5);
        assertThat(recorded.events())
                .extracting(Event::frame, Event::ms)
                .containsExactly(tuple(0, 0L), tuple(1, 1000L), tuple(2, 4000L), tuple(3, 5000L));
        assertThat(recorded.manifest().remarks().pauses()).containsExactly(new Remarks.Pause(2, 1000, 4000));
    }
}
