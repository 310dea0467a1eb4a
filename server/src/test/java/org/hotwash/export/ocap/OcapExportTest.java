package org.hotwash.export.ocap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Snapshot;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.Shared;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OcapExportTest {
    @TempDir
    Path folder;

    private JsonNode export(Path packageFile) throws IOException {
        Cli.succeed("export", packageFile, "--format", "ocap2", "-o", folder.resolve("out.json.gz"));
        return Json.MAPPER.readTree(Zips.gunzip(Files.readAllBytes(folder.resolve("out.json.gz"))));
    }

    private static void assertJson(JsonNode actual, String expected) {
        assertThat(actual.toString()).isEqualTo(Game.json(expected));
    }

    @Test
    void everyKindOfContentTakesItsPortableForm() throws IOException {
        JsonNode export = export(Path.of("src/test/resources/golden/v1-edges.zip"));
        assertThat(export.get("endFrame").asInt()).isEqualTo(269);
        assertThat(export.get("entities")
                        .valueStream()
                        .map(entity -> entity.get("id").asInt()))
                .containsExactly(0, 1, 2);
        assertJson(export.at("/entities/0/positions/0"), "[[10,0,12],350,1,[1],[0,0]]");
        assertJson(export.at("/entities/0/positions/11/4"), "[11,263]");
        assertJson(
                export.at("/entities/1/positions/5"), "[[17.53,-24.59,12],5,1,1,'Able II',1,'Medic','Bravo','WEST']");
        assertJson(export.at("/entities/1/framesFired"), "[[0,[50,-70,0]],[1,[1,2,3]]]");
        assertJson(export.at("/entities/2/side"), "'EAST'");
        assertJson(
                export.get("events"),
                "[[0,'connected','Able'],[2,'hit',1,[-1,''],-1],[2,'killed',2,[1,'M16A2'],150.5],"
                        + "[3,'contested',['base','Hill','WEST',[0.04,0.05,0.06]]],[4,'generalEvent','Line\\nbreak'],"
                        + "[4,'weather',{'rain':0.5}],[8,'disconnected','Guest'],[9,'endMission',['WEST','Done']]]");
        assertJson(
                export.get("Markers"),
                "[['mil_dot','Zone',5,5,1,'FF0000',1,[[5,[1,2,0],30,0.5]],[50,25],'ELLIPSE','Grid'],"
                        + "['mil_dot','',5,5,-1,'000000',-1,[[5,[[0,0],[9,9]],0,1]],[1,1],'POLYLINE','Solid'],"
                        + "['mil_dot','Zone',6,269,1,'FF0000',1,[[6,[3,4,0],30,0.5]],[50,25],'ELLIPSE','Grid']]");
        assertThat(export.get("times")
                        .valueStream()
                        .map(time -> time.get("frameNum").asInt()))
                .containsExactly(0, 7, 200, 269);
        assertJson(
                export.at("/times/3"),
                "{'frameNum':269,'systemTimeUTC':'2026-03-07T18:02:17.007','date':'1989-06-01T06:05:34','timeMultiplier':2.5,'time':137.007}");
        assertThat(export.toString()).doesNotContain("uid-1", "Contact!");
    }

    @Test
    void theEdgesThatStopOldPlayersAreAvoided() throws IOException {
        Profile jeep = new Profile("<img src=x>", "", false, "", "", "hovercraft");
        Sample parked = new Sample(5, Position.ORIGIN, 0, Life.ALIVE, false, List.of(new Seat(99, Seat.Role.DRIVER)));
        JsonNode export = export(Recorded.write(
                folder.resolve("one-frame.zip"),
                MissionInfo.unknown(Instant.EPOCH),
                List.of(new Entity(5, Kind.VEHICLE, 0, 0, List.of(new Entity.Change(0, jeep)))),
                List.of(new Snapshot(0, 0, List.of(parked))),
                List.of(
                        new Event(0, 0, new Detail.Killed(99, 5, "", 0)),
                        new Event(7, 0, new Detail.Objective("sector", "Hill", "FIA", "", false, null)),
                        new Event(9, 0, new Detail.Outcome("", "Draw")))));
        assertThat(export.get("endFrame").asInt()).isEqualTo(1);
        assertThat(export.at("/entities/0/name").asText()).doesNotContain("<", ">");
        assertJson(export.at("/entities/0/class"), "'unknown'");
        assertJson(export.at("/entities/0/positions"), "[[[0,0,0],0,1,[],[0,0]]]");
        assertJson(
                export.get("events"),
                "[[0,'endMission',['','Draw']],[1,'captured',['sector','Hill','GUER','IND',[0,0,0]]]]");
    }

    @Test
    void aSimulatedBattlePassesTheIndependentCheck() throws Exception {
        GroundTruth truth = GroundTruth.of(BattleOptions.ofSeed(2));
        JsonNode export = export(Recorded.write(folder.resolve("battle.zip"), truth));
        assertThat(export.get("entities")).hasSameSizeAs(truth.entities());
        assertThat(Shared.check("ocap.py", "check", folder.resolve("out.json.gz")))
                .startsWith("0 faults");
    }

    @Test
    void noMarkerEndsAtFrameZeroWhichOcapsConverterTakesForNever() throws IOException {
        String json = OcapFiles.json("Raid", "Altis", "Able", 5).replace("\"events\"", Game.json("""
                'Markers': [['mil_dot','Moved',0,4,-1,'FF0000',-1,[[0,[0,0],0],[1,[9,9],0]]],
                            ['mil_dot','Gone',0,0,-1,'FF0000',-1,[[0,[5,5],0]]]], 'events'"""));
        OcapImport.toPackage(new ByteArrayInputStream(json.getBytes(UTF_8)), Instant.EPOCH, folder.resolve("p.zip"));
        assertThat(export(folder.resolve("p.zip")).get("Markers"))
                .extracting(marker -> marker.get(1).asText() + " " + marker.get(2) + "-" + marker.get(3))
                .containsExactlyInAnyOrder("Moved 1-4", "Gone 0-1");
    }
}
