package org.hotwash.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.hotwash.export.ocap.OcapExport;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Profile;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Remarks;
import org.hotwash.testing.Game;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.Shared;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is mended in a file, both as it is imported and in a package that the first release made of it. */
class MendingTest {

    private static final String QUOTE = "\\\\\\'\\\\\\'";

    @TempDir
    Path folder;

    private static String unit(int id, int rows) {
        return "{'id':%d,'type':'unit','name':'U%1$d','side':'WEST','startFrameNum':0,'positions':[%s]}"
                .formatted(id, String.join(",", Collections.nCopies(rows, "[[1,2,0],0,1,0]")));
    }

    private Path imported(String keys) throws IOException {
        Path target = folder.resolve("new.zip");
        OcapImport.toPackage(
                new ByteArrayInputStream(
                        Game.json("{'captureDelay':5," + keys + "}").getBytes(UTF_8)),
                Instant.EPOCH,
                target);
        return target;
    }

    /** Takes out of a package all that the first release did not know to put in. */
    private Path asFirstRelease(Path file) throws IOException {
        ObjectNode manifest = (ObjectNode) Json.MAPPER.readTree(Zips.read(file).get(Manifest.ENTRY));
        manifest.remove(List.of("endFrame", "endMs", "mended"));
        manifest.withObject("/mission").remove("dateOnly");
        manifest.withObject("/remarks").putArray("warnings");
        return Zips.edit(file, folder.resolve("old.zip"), entries -> entries.put(Manifest.ENTRY, Json.bytes(manifest)));
    }

    private Path imported(boolean byFirstRelease, String keys) throws IOException {
        return byFirstRelease ? asFirstRelease(imported(keys)) : imported(keys);
    }

    private JsonNode exported(Path file) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (PackageReader source = PackageReader.open(file)) {
            OcapExport.write(source, out, folder);
        }
        return Json.MAPPER.readTree(Zips.gunzip(out.toByteArray()));
    }

    /** With 256 frames before it, the stray one is a chunk of its own. */
    @ParameterizedTest
    @CsvSource({"false,9", "true,9", "false,256", "true,256"})
    void aStrayLastFrameIsKeptButIsNotTheEnd(boolean byFirstRelease, int frames) throws IOException {
        Path file = imported(
                byFirstRelease,
                "'entities':[" + unit(0, frames + 1) + "," + unit(1, frames) + "," + unit(2, frames) + "]");

        Manifest manifest = PackageVerifier.verify(file);
        assertThat(manifest.endMs()).isEqualTo((frames - 1) * 5_000L);
        assertThat(manifest.duration()).hasSeconds((frames - 1) * 5L);
        assertThat(manifest.count(Series.TRACKS)).isEqualTo(3L * frames + 1);
        assertThat(Recorded.read(file).snapshots())
                .hasSize(frames)
                .allMatch(frame -> frame.samples().size() == 3);
        JsonNode ocap = exported(file);
        assertThat(ocap.get("endFrame").asInt()).isEqualTo(frames - 1);
        assertThat(ocap.at("/entities/0/positions")).hasSize(frames + 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aKillAfterThePositionsKeepsItsTimeAndGivesAWarning(boolean byFirstRelease) throws IOException {
        Path file = imported(
                byFirstRelease,
                "'entities':[" + unit(0, 8) + "," + unit(1, 8)
                        + "],'events':[[2000,'killed',1,[0,'M4'],200],[2100,'generalEvent','Late'],[900000,'hit',0,[1,'AK'],1]]");

        Manifest manifest = PackageVerifier.verify(file);
        assertThat(manifest.lastMs()).isEqualTo(10_000_000);
        assertThat(manifest.remarks().warnings())
                .extracting(Remarks.Warning::id)
                .containsExactly("warning.positionsStop");
        assertThat(exported(file).at("/events/0/0").asInt()).isEqualTo(2000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLateOutcomeChangesNothing(boolean byFirstRelease) throws IOException {
        Manifest manifest = PackageVerifier.verify(imported(
                byFirstRelease,
                "'endFrame':8,'entities':[" + unit(0, 8) + "],'events':[[60,'endMission',['WEST','Won']]]"));

        assertThat(manifest.endMs()).isNull();
        assertThat(manifest.remarks().warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyAFileWithAClockHasATimeOfDay(boolean byFirstRelease) throws IOException {
        String entities = "'entities':[" + unit(0, 3) + "]";
        Path undated = imported(byFirstRelease, entities);
        assertThat(PackageVerifier.verify(undated).mission().dateOnly()).isTrue();
        assertThat(exported(undated).get("times")).isEmpty();

        Path dated = imported(
                byFirstRelease,
                entities
                        + ",'times':[{'frameNum':0,'systemTimeUTC':'2026-01-01T18:00:00.000','date':'2035-06-24T05:30:00'}]");
        assertThat(PackageVerifier.verify(dated).mission().dateOnly()).isFalse();
        assertThat(exported(dated).at("/times/0/systemTimeUTC").asText()).startsWith("2026-01-01T18:00");
    }

    @Test
    void escapesAreUndoneInAllOfAFilesText() throws IOException {
        Recorded recorded = Recorded.read(imported("""
                'missionName':'Op ~Mirror~','entities':[{'id':0,'type':'unit','name':'A ~B~','role':'~Lead~','startFrameNum':0,'positions':[[[1,2],0,1,0]]}],
                'events':[[0,'generalEvent','Say ~go~ C:\\\\x']]""".replace("~", QUOTE)));

        assertThat(recorded.manifest().mission().title()).isEqualTo("Op \"Mirror\"");
        assertThat(recorded.entity(0).declared())
                .extracting(Profile::name, Profile::role)
                .containsExactly("A \"B\"", "\"Lead\"");
        assertThat(recorded.events()).extracting(Event::detail).containsExactly(new Detail.Note("Say \"go\" C:\\x"));
    }

    @ParameterizedTest
    @CsvSource({"'',A \"B\"", "missionEnd,A \\\"\\\"B\\\"\\\""})
    void theFirstReleasesEscapesAreUndoneUnlessAGameSentThem(String endReason, String expected) throws IOException {
        String escaped = "A \\\"\\\"B\\\"\\\"";
        Path written = folder.resolve("written.zip");
        try (PackageWriter writer = new PackageWriter(written)) {
            writer.add(new Event(0, 0, new Detail.Note(escaped)));
            writer.finish(
                    RecordingId.first(),
                    MissionInfo.unknown(Instant.EPOCH).retitled(escaped, "", Instant.EPOCH),
                    new Remarks(endReason, List.of(), List.of(), List.of()),
                    List.of());
        }

        try (PackageReader source = PackageReader.open(asFirstRelease(written))) {
            assertThat(Json.MAPPER
                            .readTree(source.stored(Manifest.ENTRY))
                            .at("/mission/title")
                            .asText())
                    .isEqualTo(expected);
            assertThat(Json.MAPPER
                            .readTree(Zips.gunzip(source.stored("events/00000.json.gz")))
                            .at("/0/text")
                            .asText())
                    .isEqualTo(expected);
        }
        assertThat(Recorded.read(folder.resolve("old.zip")).events())
                .extracting(Event::detail)
                .containsExactly(new Detail.Note(expected));
    }

    /** The ride begins in frame 64, so that the delay crosses from one window of the import into the next. */
    @ParameterizedTest
    @CsvSource({"5.0.0,63", "5.0.0,64", "Hotwash 1.0,64"})
    void theExtensionsUnitsBoardInTheFrameInWhichTheirVehicleHasThem(String writer, int rowsOnFoot) throws IOException {
        String row = "[[1,2,0],0,1,%d,'Able',1,'Man','Alpha','WEST']";
        Recorded recorded = Recorded.read(imported("""
                'extensionVersion':'%s','endFrame':65,'entities':[
                {'id':0,'type':'unit','name':'Able','startFrameNum':0,'positions':[%s]},
                {'id':1,'type':'vehicle','name':'Car','startFrameNum':0,'positions':[[[1,2,0],0,1,[],[1,63]],[[1,2,0],0,1,[0],[64,65]]]}]""".formatted(
                writer, (row.formatted(0) + ",").repeat(rowsOnFoot) + row.formatted(1) + "," + row.formatted(1))));

        assertThat(recorded.track(0).entrySet())
                .filteredOn(each -> each.getValue().mounted())
                .extracting(Map.Entry::getKey)
                .containsExactly(64, 65);
    }

    @Test
    void aFileWithOneOfEverythingKeepsTheIdThatTheFirstReleaseGaveIt() throws IOException {
        Path file = imported("""
                'entities':[{'id':0,'type':'unit','name':'Able','side':'WEST','startFrameNum':0,
                'positions':[[[1,2,0],0,1,0],[[2,2,0],0,1,1,'Baker',1,'Medic']],'framesFired':[[1,[5,5,0]]]},
                {'id':1,'type':'vehicle','name':'Car','class':'car','positions':[[[1,2,0],0,1,[0],[0,1]]]}],
                'times':[{'frameNum':0,'systemTimeUTC':'2026-01-01T18:00:00.000','date':'2035-06-24T05:30:00'}],
                'events':[[0,'connected','Able'],[0,'disconnected','Able'],[1,'hit',1,[0,'M4'],5],[1,'killed',1,[0,'M4'],5],[1,'generalEvent','Go'],
                [1,'captured',['sector','Hill','WEST',[1,2,0]]],[1,'endMission',['WEST','Won']],[1,'odd',1]],
                'Markers':[['mil_dot','Here',0,1,0,'000000',1,[[0,[1,2],0,1],[1,[3,4],0,1]],[1,1],'ICON','Solid']]""");
        assertThat(PackageVerifier.verify(file).id()).isEqualTo("805v0eqrtcxn");
    }

    /** The ids are those that the first release gave. */
    @ParameterizedTest
    @CsvSource({
        "data/recordings/match-lythium-quoted-title.json.gz,fxvafebj0a71,1820",
        "cases/ocap2-extension-5.json,yfp4tahk398v,8",
        "cases/positions-stop.json,b2t8ktk5pjhh,2000"
    })
    void mendedFilesKeepTheirIds(String name, String id, int seconds) throws IOException {
        try (InputStream in = Files.newInputStream(Shared.file(name))) {
            Manifest manifest = OcapImport.toPackage(in, Instant.EPOCH, folder.resolve("p.zip"));
            assertThat(manifest.id()).isEqualTo(id);
            assertThat(manifest.duration()).hasSeconds(seconds);
        }
    }
}
