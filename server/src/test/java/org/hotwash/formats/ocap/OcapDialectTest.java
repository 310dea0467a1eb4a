package org.hotwash.formats.ocap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import org.hotwash.export.ocap.OcapExport;
import org.hotwash.io.json.Json;
import org.hotwash.messages.Wording;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.recording.PackageReader;
import org.hotwash.testing.Game;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shapes that OCAP2's mainstream writers produce. */
class OcapDialectTest {
    private static final String WALKER =
            "{'id':0,'type':'unit','name':'Able','side':'WEST','startFrameNum':0,'positions':["
                    + "[[1,2],0,1,0],".repeat(9) + "[[1,2],0,1,0]]}";

    @TempDir
    Path folder;

    private Recorded read(String keys) throws IOException {
        Path target = folder.resolve("p.zip");
        OcapImport.toPackage(
                new ByteArrayInputStream(Game.json("{'worldName':'Altis','captureDelay':2," + keys + "}")
                        .getBytes(UTF_8)),
                Instant.EPOCH,
                target);
        return Recorded.read(target);
    }

    private Recorded withWalker(String keys) throws IOException {
        return read("'entities':[" + WALKER + "]," + keys);
    }

    private JsonNode exported() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (PackageReader source = PackageReader.open(folder.resolve("p.zip"))) {
            OcapExport.write(source, out, folder);
        }
        return Json.MAPPER.readTree(Zips.gunzip(out.toByteArray()));
    }

    private static Position at(int east, int north) {
        return new Position(east * 100, north * 100, 0);
    }

    @Test
    void unitRowsOfEveryLengthCarryTheirChanges() throws IOException {
        Recorded result = read("""
                'entities':[null,{'id':0,'type':'','name':'','positions':[]},{'id':5,'type':'unit','name':'Able','side':'WEST','group':'Alpha','isPlayer':1,'startFrameNum':3,'role':null,'positions':[
                 [[1,2],90,1,0], [], [[3,2,7.25],90,2,0,'Able',1,'Medic'], [[4,2,0],90,1,0,'Baker',0,'Medic','Bravo','EAST'], [[5,2,0],90,0,0,'',0]]}]""");
        assertThat(result.entities()).hasSize(1);
        assertThat(result.easts(5)).containsExactly(1, 1, 3, 4, 5);
        assertThat(result.track(5).get(5).position().up()).isEqualTo(725);
        assertThat(result.track(5).values())
                .extracting(Sample::life)
                .containsExactly(Life.ALIVE, Life.ALIVE, Life.UNCONSCIOUS, Life.ALIVE, Life.DEAD);
        assertThat(result.entity(5).profileAt(5)).isEqualTo(new Profile("Able", "", true, "WEST", "Alpha", "Medic"));
        assertThat(result.entity(5).profileAt(7)).isEqualTo(new Profile("Baker", "", false, "EAST", "Bravo", "Medic"));
    }

    @Test
    void vehicleRangesMayHaveGapsAndTheCrewListDecidesWhoRides() throws IOException {
        Recorded result = read("""
                'entities':[{'id':0,'type':'unit','name':'Able','side':'WEST','startFrameNum':0,'positions':[[[1,2],0,1,1],[[1,2],0,1,2]]},
                 {'id':1,'type':'vehicle','name':'Boat','class':'sea','startFrameNum':0,'positions':[[[7,7],0,1,[]],[[8,7],0,1,[]]]},
                 {'id':2,'type':'vehicle','name':'Truck','class':'truck','startFrameNum':0,'positions':[[[1,2,0],0,1,[0],[0,1]],[[9,2,0],0,0,[],[4,5]]]}]""");
        assertThat(result.easts(1)).containsExactly(7, 8);
        assertThat(result.track(2).get(5).life()).isEqualTo(Life.DEAD);
        assertThat(result.track(2).firstKey()).isZero();
        assertThat(exported().at("/entities/2/positions/0/3")).hasToString("[0]");
        assertThat(exported().at("/entities/1/positions/0/3")).isEmpty();
    }

    @Test
    void attackersAndDistancesComeInEveryVariant() throws IOException {
        assertThat(withWalker(
                                "'events':[[4,'killed',0,[9],'12.5'],[2,'hit',0,['null'],-1],[3,'hit',0,[0,'Grenade'],0],[5,'killed',0,7,'Rifle',40]]")
                        .details())
                .containsExactly(
                        new Detail.Hit(0, null, "", null),
                        new Detail.Hit(0, 0, "Grenade", 0),
                        new Detail.Killed(0, 9, "", 1250),
                        new Detail.Killed(7, 0, "Rifle", 4000));
    }

    @Test
    void bothLayoutsOfObjectivesAndOfTheEnding() throws IOException {
        assertThat(withWalker(
                                "'events':[[1,'captured',['flag','North','WEST','#0000FF',[5,6]]],[2,'contested',['sector','Hill','EAST',[7,8,0]]],[3,'endMission','Over'],[4,'endMission',['GUER','Won']]]")
                        .details())
                .containsExactly(
                        new Detail.Objective("flag", "North", "WEST", "#0000FF", false, at(5, 6)),
                        new Detail.Objective("sector", "Hill", "EAST", "", true, at(7, 8)),
                        new Detail.Outcome("", "Over"),
                        new Detail.Outcome("GUER", "Won"));
    }

    @Test
    void unknownEventsAreKeptAsTheyCame() throws IOException {
        String events =
                "[[1,'respawnTickets',[-1,10,20,0]],[2,'terminalHackCanceled',['Able','red','blue',1,'x']],[3,'zeusPing',{'at':[1.5,2]}]]";
        withWalker("'events':" + events);
        assertThat(exported().get("events")).hasToString(Game.json(events));
    }

    @Test
    void aMarkerMovesChangesStyleAndEnds() throws IOException {
        Recorded result = withWalker("""
                'Markers':[['mil_flag','Rally',1,5,0,'FF0000',1,[[1,[10,20],0,1],[3,[30,20],45,1],[4,[30,20],45,0.5,'Fall back','00FF00',[2,2],'mil_dot','Solid','ICON']],[1,1],'ICON','Solid']]""");
        assertThat(result.events()).extracting(Event::frame).containsExactly(1, 3, 4, 6);
        assertThat(result.details())
                .containsExactly(
                        new Detail.Marker(
                                "m0",
                                "icon",
                                "mil_flag",
                                "Rally",
                                "#FF0000",
                                "Solid",
                                at(10, 20),
                                List.of(),
                                0,
                                100,
                                100,
                                100,
                                "WEST",
                                0),
                        new Detail.MarkerMoved("m0", at(30, 20), 45),
                        new Detail.Marker(
                                "m0",
                                "icon",
                                "mil_dot",
                                "Fall back",
                                "#00FF00",
                                "Solid",
                                at(30, 20),
                                List.of(),
                                45,
                                200,
                                200,
                                50,
                                "WEST",
                                0),
                        new Detail.MarkerRemoved("m0"));
        assertThat(exported().at("/Markers/0/0").asText()).isEqualTo("mil_flag");
    }

    @Test
    void areasLinesAndShortTuplesStayToTheEnd() throws IOException {
        List<Detail.Marker> markers = withWalker("""
                'Markers':[['Empty','Zone',0,-1,-1,'#004C99',-1,[[0,[50,50],30,0.4]],[200,100],'ELLIPSE','Grid'],
                 ['','',0,9,-1,'ColorRed',0,[[0,[[1,1],[2,3]],0]],[1,1],'POLYLINE'], ['mil_dot','Old',2,0,-1,'000000',2,[[2,[4,4],0]]]]""").details().stream()
                .map(Detail.Marker.class::cast)
                .toList();
        assertThat(markers).extracting(Detail.Marker::shape).containsExactly("ellipse", "line", "icon");
        assertThat(markers).extracting(Detail.Marker::faction).containsExactly("", "EAST", "GUER");
        assertThat(markers.get(0).width()).isEqualTo(20_000);
        assertThat(markers.get(1).points()).containsExactly(at(1, 1), at(2, 3));
    }

    @Test
    void projectilesAndShotsKeepTheirPaths() throws IOException {
        Recorded result = read("""
                'entities':[{'id':0,'type':'unit','name':'Able','side':'WEST','startFrameNum':0,'framesFired':[[2,[9,9]],[1,[8,8,0]]],'positions':[[[1,2],0,1,0],[],[],[],[]]}],
                'Markers':[['magIcons/gear_m67_ca.paa','M67',1,2,0,'ColorWhite',-1,[[1,[1,2,0],0,1],[2,[6,2,0],0,1]],[1,1],'ICON','Solid']]""");
        assertThat(result.details())
                .contains(
                        new Detail.Shot(0, "", null, at(8, 8)),
                        new Detail.Shot(0, "", null, at(9, 9)),
                        new Detail.Projectile(
                                "m0",
                                "grenade",
                                0,
                                "M67",
                                "",
                                "exploded",
                                List.of(Detail.Projectile.at(2000, at(1, 2)), Detail.Projectile.at(0, at(6, 2))),
                                new Detail.Projectile.Source("magIcons/gear_m67_ca.paa", "M67", "#FFFFFF")));
        assertThat(exported().at("/Markers/0/0").asText()).isEqualTo("magIcons/gear_m67_ca.paa");
    }

    @Test
    void timesGiveTheDateAndTheGameClock() throws IOException {
        Recorded result = withWalker(
                "'times':[{'frameNum':5,'systemTimeUTC':'2026-01-01T18:00:10.000','date':'1989-06-01T06:00:00','timeMultiplier':4,'time':10}]");
        assertThat(result.manifest().mission().startedAt()).isEqualTo("2026-01-01T18:00:00Z");
        assertThat(result.events())
                .containsExactly(new Event(5, 10_000, new Detail.GameClock(LocalDateTime.of(1989, 6, 1, 6, 0), 4.0)));
    }

    @Test
    void theForksMarkerLogAndEditorMarkers() throws IOException {
        Recorded result = withWalker("""
                'Markers':[[2,0,99,[0,0]],[1,1,7,'mil_dot','Here','ColorRed',[1,2],1,'Able'],[2,2,7,[3,4]],[3,3,7]],
                'EditorMarkers':[['zone','Town','RECTANGLE',[5,6,0],[70,80],'ColorBlue','Border',1,15]]""");
        assertThat(result.details())
                .hasSize(4)
                .endsWith(new Detail.MarkerMoved("7", at(3, 4), null), new Detail.MarkerRemoved("7"));
        assertThat((Detail.Marker) result.details().get(0))
                .extracting(Detail.Marker::shape, Detail.Marker::height, Detail.Marker::bearing)
                .containsExactly("rectangle", 8_000, 15);
        assertThat(((Detail.Marker) result.details().get(1)).author()).isZero();
    }

    @Test
    void missingPositionsAreAWarningInThePackage() throws IOException {
        Recorded result = read(
                "'entities':[" + WALKER + ",{'id':1,'type':'unit','name':'Ghost','side':'VIRTUAL','positions':null}]");
        assertThat(result.manifest().remarks().warnings())
                .map(Wording.ENGLISH::text)
                .singleElement()
                .asString()
                .contains("no positions");
    }

    @Test
    void anOldFileHasNoTypesAndItsNumbersInQuotes() throws IOException {
        withWalker(
                "'extras':[[1]],'Markers':[['mil_dot','Zone',0,5,-1,'FF0000',-1,[[0,[1,2],0,1]],[5,5],'RECTANGLE']]");
        assertThat(exported().at("/Markers/0/9").asText()).isEqualTo("RECTANGLE");

        Files.delete(folder.resolve("p.zip"));
        read("'entities':[{'id':0,'name':'Able','side':'WEST','positions':[[['1','2'],'90',1,0]]},"
                + "{'id':1,'name':'Truck','positions':[[[3,4],0,1,[0]]]}]");
        assertThat(exported().findValuesAsText("type")).containsExactly("unit", "vehicle");
        assertThat(exported().at("/entities/0/positions/0/1").asInt()).isEqualTo(90);
    }
}
