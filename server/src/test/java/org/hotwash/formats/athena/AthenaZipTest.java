package org.hotwash.formats.athena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.hotwash.formats.ImportBudget;
import org.hotwash.messages.Wording;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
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
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zips here are made from the public description of the layout, since no real one is available. */
class AthenaZipTest {
    private static final String FIRST = """
            {'Format':'v2','Mission':{'name':'Über Ägypten','map':'Altis','author':'Zeus'},'Children':[
             {'Groups':[{'groupNetId':'1:1','name':'Alpha 1-1'}],
              'Units':[{'netid':'2:1','name':'Able','side':'west','type':'B_Soldier_F','player':'True','groupnetid':'1:1'},
                       {'NetID':'2:2','Name':'Baker','Side':'EAST','Player':false}],
              'UnitUpdates':[{'netid':'2:1','posx':'100,25','posy':200,'posz':'3','dir':'359.7'}],
              'Vehicles':[{'netID':'2:9','type':'O_Heli_Light_02_F','class':'3','PosX':5,'PosY':6,'PosZ':70,'crew':'2:2;driver,'}],
              'Markers':[{'name':'obj','shape':'ELLIPSE','color':'ColorRed','alpha':'0.5','posx':1,'posy':2,'sizex':'50','sizey':'25'}]}]}""";
    private static final String SECOND = """
            {'children':[
             {'UnitUpdates':[{'netid':'2:1','posx':101,'posy':200}],
              'Markers':[{'name':'obj','shape':'ELLIPSE','color':'ColorRed','alpha':'0.5','posx':9,'posy':2,'sizex':'50','sizey':'25'}]},
             {'UnitUpdates':[{'netid':'2:1','posx':102,'posy':200}],'Markers':[]}]}""";

    @TempDir
    Path folder;

    private Path zip(Charset charset, String... namesAndTexts) throws IOException {
        Path file = Files.createTempFile(folder, "athena", ".zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
                zip.write(Game.json(namesAndTexts[i + 1]).getBytes(charset));
            }
        }
        return file;
    }

    private Cli importing(Path file) {
        return Cli.run("import", "--data", folder.resolve("data"), file);
    }

    private Recorded imported(Path file) throws IOException {
        Cli result = importing(file);
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(Recorded.packagesIn(folder.resolve("data"))).hasSize(1);
        return Recorded.read(Recorded.packagesIn(folder.resolve("data")).get(0));
    }

    @Test
    void filesJoinInOrderOfNameWhateverTheirKeysLookLike() throws IOException {
        Recorded recorded = imported(zip(UTF_8, "20171104200003.json", SECOND, "20171104200001.json", FIRST));
        assertThat(recorded.manifest().mission())
                .extracting(MissionInfo::title, MissionInfo::world, MissionInfo::startedAt)
                .containsExactly("Über Ägypten", "altis", Instant.parse("2017-11-04T20:00:00Z"));
        assertThat(recorded.entity(1).declared())
                .isEqualTo(new Profile("Able", "", true, "WEST", "Alpha 1-1", "B_Soldier_F"));
        assertThat(recorded.manifest().id())
                .as("the id that the first release gave it")
                .isEqualTo("jb633m18ecvv");
        assertThat(recorded.manifest().mission().dateOnly()).isTrue();
        assertThat(recorded.easts(1)).containsExactly(100, 101, 102);
        assertThat(recorded.entity(3).declared().role()).isEqualTo("heli");
        Position aloft = new Position(500, 600, 7000);
        assertThat(recorded.snapshots().get(0).samples())
                .containsExactly(
                        new Sample(1, new Position(10_025, 20_000, 300), 0, Life.ALIVE, false, List.of()),
                        new Sample(2, aloft, 0, Life.ALIVE, true, List.of()),
                        new Sample(3, aloft, 0, Life.ALIVE, false, List.of(new Seat(2, Seat.Role.DRIVER))));
        assertThat(recorded.details())
                .containsExactly(
                        new Detail.Marker(
                                "obj",
                                "ellipse",
                                "",
                                "",
                                "#E60000",
                                "",
                                new Position(100, 200, 0),
                                List.of(),
                                0,
                                5000,
                                2500,
                                50,
                                "",
                                null),
                        new Detail.MarkerMoved("obj", new Position(900, 200, 0), 0),
                        new Detail.MarkerRemoved("obj"));
    }

    @Test
    void aZipThatWasPackedAgainIsTheSameRecording() throws IOException {
        Recorded clean = imported(zip(UTF_8, "20171104200001.json", FIRST, "20171104200003.json", SECOND));
        assertThat(imported(zip(
                        StandardCharsets.UTF_16,
                        "op\\20171104200001.JSON",
                        FIRST,
                        "op/20171104200003.json",
                        SECOND,
                        "__MACOSX/._1.json",
                        "junk",
                        "notes.txt",
                        "hello")))
                .isEqualTo(clean);
    }

    @Test
    void aByteThatIsNotUtf8CostsOnlyItsCharacter() throws IOException {
        Recorded recorded = imported(zip(Charset.forName("windows-1252"), "1.json", FIRST));
        assertThat(recorded.manifest().mission().title()).isEqualTo("\uFFFDber \uFFFDgypten");
        assertThat(recorded.easts(1)).containsExactly(100);
    }

    @Test
    void aFileThatIsCutOffKeepsItsWholeFramesAndWarns() throws IOException {
        Recorded recorded = imported(zip(UTF_8, "1.json", FIRST, "2.json", SECOND.substring(0, SECOND.length() - 10)));
        assertThat(recorded.easts(1)).containsExactly(100, 101);
        assertThat(recorded.manifest().remarks().warnings())
                .map(Wording.ENGLISH::text)
                .singleElement()
                .asString()
                .contains("2.json is damaged or cut off");
    }

    @Test
    void damagedFilesCountTowardsTheExpansionLimit() throws IOException {
        String cutOff = " ".repeat((1 << 20) - 1) + "{";
        Path file = zip(UTF_8, "1.json", cutOff, "2.json", cutOff, "3.json", FIRST);
        long size = (2L << 20) + FIRST.getBytes(UTF_8).length;
        Path made = folder.resolve("made.zip");

        assertThat(AthenaImport.toPackage(file, Instant.EPOCH, made, expandingTo(size))
                        .remarks()
                        .warnings())
                .hasSize(2);
        assertThatThrownBy(() -> AthenaImport.toPackage(file, Instant.EPOCH, made, expandingTo(size - 1)))
                .hasMessage("its files expand past the limit of 2 MiB");
    }

    private static ImportBudget expandingTo(long bytes) {
        return new ImportBudget(bytes, 100, 100, 100, 100);
    }

    @Test
    void aZipWithNoFrameOrAnEndlessOneIsRefused() throws IOException {
        assertThat(importing(zip(UTF_8, "1.json", "{'Children':[]}")).err()).contains("it has no frames");
        assertThat(importing(zip(UTF_8, "1.json", "{'Children':[{" + " ".repeat(17 << 20)))
                        .err())
                .contains("1.json", "limit of 16 MiB");
    }

    @Test
    void anExportedBattleComesBackWithItsLivingAndWithoutUids() throws IOException {
        GroundTruth truth = GroundTruth.of(new BattleOptions(3, 16, 3, 400, 1, Instant.parse("2026-03-07T18:00:00Z")));
        Path zip = folder.resolve("export.zip");
        Cli.succeed("export", Recorded.write(folder.resolve("battle.zip"), truth), "--format", "athena", "-o", zip);
        try (ZipFile files = new ZipFile(zip.toFile())) {
            assertThat(files.stream().map(ZipEntry::getName))
                    .hasSize(2)
                    .allMatch(name -> name.matches("\\d{14}\\.json"));
        }

        Recorded back = imported(zip);
        assertThat(back.manifest().mission().startedAt()).isEqualTo(truth.info().startedAt());
        assertThat(back.entities()).allMatch(entity -> entity.declared().uid().isEmpty());
        assertThat(back.snapshots()).hasSameSizeAs(truth.snapshots());
        for (int frame = 0; frame < truth.snapshots().size(); frame++) {
            assertThat(living(back.snapshots().get(frame), back.entities()))
                    .containsExactlyInAnyOrderElementsOf(
                            living(truth.snapshots().get(frame), truth.entities()));
        }
    }

    private static List<String> living(Snapshot snapshot, List<Entity> entities) {
        Map<Integer, String> names = entities.stream()
                .collect(Collectors.toMap(
                        Entity::id, entity -> entity.profileAt(snapshot.frame()).name()));
        return snapshot.samples().stream()
                .filter(sample -> sample.life() != Life.DEAD)
                .map(sample -> names.get(sample.id()) + sample.position() + sample.bearing())
                .toList();
    }
}
