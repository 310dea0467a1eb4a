package org.hotwash.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.debrief.Analysis;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Gazetteer;
import org.hotwash.debrief.Kill;
import org.hotwash.export.ocap.OcapExport;
import org.hotwash.formats.ArmaMarkerStyles;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.testing.Game;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What OCAP2's own mod says through markers, weapon texts and custom events. */
class OcapModTest {
    private static final String CAST = """
            'entities':[{'id':0,'type':'unit','name':'Able','side':'WEST','startFrameNum':9,'positions':[[[1,2],0,1,0]%s]},
            {'id':1,'type':'vehicle','name':'Hunter HMG','class':'car','positions':[[[1,2],0,1,[]]]},
            {'id':2,'type':'vehicle','name':'[ACE] KORD','class':'static-weapon','positions':[[[1,2],0,1,[]]]}],""".formatted(",[]".repeat(400));

    @TempDir
    Path folder;

    private static byte[] sample() throws IOException {
        try (InputStream in = OcapModTest.class.getResourceAsStream("/ocap2-mod.json")) {
            return in.readAllBytes();
        }
    }

    private Path imported(byte[] file) throws IOException {
        Path target = folder.resolve("p.zip");
        OcapImport.toPackage(new ByteArrayInputStream(file), Instant.EPOCH, target);
        return target;
    }

    private Path imported(String keys) throws IOException {
        return imported(Game.json("{'captureDelay':1," + CAST + keys + "}").getBytes(UTF_8));
    }

    private JsonNode exported(Path file) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (PackageReader source = PackageReader.open(file)) {
            OcapExport.write(source, out, folder);
        }
        return Json.MAPPER.readTree(Zips.gunzip(out.toByteArray()));
    }

    private static <T> List<T> all(Path file, Class<T> type) throws IOException {
        PackageVerifier.verify(file);
        return Recorded.read(file).details().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private static List<String> flights(Path file) throws IOException {
        return Recorded.read(file).events().stream()
                .flatMap(event -> event.detail() instanceof Detail.Projectile is
                        ? Stream.of("%d %s %s%s of %d %s %s"
                                .formatted(
                                        event.frame(),
                                        is.kind(),
                                        is.weapon(),
                                        is.colour(),
                                        is.owner(),
                                        is.state(),
                                        is.path().stream()
                                                .map(point -> point.east() / 100)
                                                .toList()))
                        : Stream.empty())
                .toList();
    }

    @Test
    void itsMarkersBecomeProjectilesAndThoseOfPeopleStay() throws IOException {
        Path file = imported(sample());

        assertThat(all(file, Detail.Marker.class))
                .extracting(Detail.Marker::text)
                .containsExactly("Tank - here", "Keep out");
        assertThat(flights(file))
                .containsExactly(
                        "2 mine APERS Mine of 0 resting [1010]",
                        "2 mine M6 SLAM of 0 resting [990]",
                        "4 smoke M18 Smoke Grenade (Red)#D03030 of 0 resting [1000, 1020]",
                        "8 grenade RGO of 2 exploded [1100, 1090, 1080]",
                        "15 rocket RPG-42 of 0 exploded [1000, 1120]",
                        "20 smoke M18 Smoke Grenade (Red)#D03030 of 0 gone [1020]",
                        "22 shell Cannon of 0 exploded [900, 700]",
                        "23 flare 3GL#30A040 of 0 gone [1500, 1500]",
                        "25 mine M6 SLAM of 0 gone [990]",
                        "30 mine APERS Mine of 0 exploded [1010]");
    }

    @Test
    void anOlderAddonMarksWhereAMineWentOff() throws IOException {
        Path file = imported("""
                'Markers':[['Minefield','M112',10,50,0,'E60000',-1,[[10,[5,5,0],0,1]]],['waypoint','M112',50,60,0,'E60000',-1,[[50,[5,5,0],0,1]]],
                ['mil_triangle','[Hunter HMG] Titan - AT Missile',70,71,0,'E60000',-1,[[70,[1,2,0],0,1],[71,[9,2,0],0,1]]]]""");

        assertThat(flights(file))
                .containsExactly(
                        "10 mine M112 of 0 resting [5]",
                        "50 mine M112 of 0 exploded [5]",
                        "71 rocket Titan of 0 exploded [1, 9]");
        assertThat(all(file, Detail.MarkerChange.class)).isEmpty();
        assertThat(exported(file).get("Markers"))
                .extracting(marker -> marker.get(0).asText() + marker.get(3))
                .containsExactly("Minefield50", "waypoint60", "mil_triangle71");
    }

    @Test
    void aLongFlightKeepsEveryPoint() throws IOException {
        String path = IntStream.rangeClosed(10, 309)
                .mapToObj("[%1$d,[%1$d,2,0],0,1]"::formatted)
                .collect(Collectors.joining(","));
        Path file = imported("'Markers':[['magIcons/a.paa','Flare',10,309,0,'FFFFFF',-1,[" + path + "]]]");

        assertThat(all(file, Detail.Projectile.class))
                .extracting(Detail.Projectile::state)
                .containsExactly("flying", "gone");
        assertThat(exported(file).at("/Markers/0/7")).hasToString("[" + path + "]");
    }

    @ParameterizedTest
    @CsvSource({
        "Hunter HMG: M2 [12.7 mm Belt],Hunter HMG,M2,12.7 mm Belt",
        "Hunter HMG: M2,Hunter HMG,M2,''",
        "Unlisted: M2 [Belt],Unlisted,M2,Belt",
        "Hunter HMG [M2 / Belt],Hunter HMG,M2,Belt",
        "Hunter HMG [M2],Hunter HMG,M2,''",
        "Hunter HMG [],'',Hunter HMG,''",
        "[ACE] KORD,'',[ACE] KORD,''",
        "[ACE] KORD [50Rnd],'',[ACE] KORD,50Rnd",
        "M4 [Tan] [30Rnd [Tracer]],'',M4 [Tan],30Rnd [Tracer]",
        "Throw [RGO Grenade],'',RGO Grenade,''",
        "' []','','',''",
        "Type 56: Export,'',Type 56: Export,''"
    })
    void aWeaponsTextIsSplit(String text, String mount, String weapon, String magazine) throws IOException {
        assertThat(all(imported("'events':[[10,'killed',1,[0,'" + text + "'],5]]"), Detail.Killed.class))
                .containsExactly(new Detail.Killed(1, 0, weapon, 500, magazine, mount));
    }

    @Test
    void theDebriefHasOneRowForAWeaponAndCountsLivesUnderOneId() throws IOException {
        try (PackageReader source = PackageReader.open(imported(sample()))) {
            Debrief debrief = Analysis.of(source, PackageVerdicts.of(source), Gazetteer.EMPTY, false)
                    .debrief();

            assertThat(debrief.weapons())
                    .extracting(
                            Debrief.Weapon::name,
                            row -> row.figures().hits(),
                            row -> row.figures().kills())
                    .containsExactlyInAnyOrder(tuple("MX", 2, 1), tuple("RPG-42", 1, 1), tuple("APERS Mine", 1, 1));
            assertThat(debrief.kills()).extracting(Kill::range).containsExactly(100, 120, 0);
            assertThat(debrief.players())
                    .extracting(
                            Debrief.Player::name,
                            Debrief.Player::lives,
                            row -> row.figures().deaths())
                    .containsExactly(tuple("Able", 1, 0), tuple("Ivan", 3, 3));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Gunner@Alpha,Man,MG,Gunner@Alpha,Gunner (MG)@Alpha",
        "Team Leader,Leader,AT,Team Leader,Team Leader (AT)",
        "'',Man,MG,Man,MG",
        "Sniper,Sniper,Medic,Sniper,Medic"
    })
    void aUnitKeepsItsSlotsRole(String slot, String first, String second, String atFirst, String later)
            throws IOException {
        Entity unit = Recorded.read(
                        imported(Game.json("""
                {'captureDelay':1,'entities':[{'id':0,'type':'unit','name':'Able','role':'%s','startFrameNum':0,
                'positions':[[[1,2],0,1,0,'Able',1,'%s'],[[1,2],0,1,0,'Able',1,'%s']]}]}""".formatted(slot, first, second)).getBytes(UTF_8)))
                .entity(0);

        assertThat(List.of(unit.profileAt(0).role(), unit.profileAt(1).role())).containsExactly(atFirst, later);
    }

    @Test
    void attackerZeroIsNobodyUntilThereIsAnEntityZero() throws IOException {
        assertThat(all(imported("'events':[[2,'hit',1,[0,'MX'],5],[9,'hit',1,[0,'MX'],5]]"), Detail.Hit.class))
                .extracting(Detail.Hit::attacker)
                .containsExactly(null, 0);
    }

    @Test
    void ticketsScoresAndCapturesAreUnderstood() throws IOException {
        Path file = imported(sample());

        assertThat(all(file, Detail.Counter.class))
                .containsExactly(
                        new Detail.Counter("tickets", "EAST", 10),
                        new Detail.Counter("tickets", "WEST", 20),
                        new Detail.Counter("points", "WEST", 3),
                        new Detail.Counter("points", "EAST", 0),
                        new Detail.Counter("tickets", "EAST", 8));
        assertThat(all(file, Detail.Objective.class))
                .extracting(Detail.Objective::kind, Detail.Objective::name, Detail.Objective::capturer)
                .containsExactly(tuple("sector", "Hill", ""), tuple("flag", "", "Able"));
    }

    @Test
    void anExportShowsWhatTheFileDidAndIsUnderstoodTheSame() throws IOException {
        Path file = imported(sample());
        List<Detail.Attack> attacks = all(file, Detail.Attack.class);
        JsonNode export = exported(file);

        assertThat(export.get("Markers"))
                .extracting(OcapModTest::shownOf)
                .containsExactlyInAnyOrderElementsOf(Json.MAPPER
                        .readTree(sample())
                        .get("Markers")
                        .valueStream()
                        .map(OcapModTest::shownOf)
                        .toList());
        assertThat(export.get("events").toString())
                .contains(Stream.of(
                                "[4,'hit',1,[0,'MX [6.5 mm Tracer Mag]'],100]",
                                "[1,'counterInit',['WEST','EAST']]",
                                "[3,'counterSet',[4]]",
                                "[17,'captured',['flag','Able','WEST','#004C99',[1050,1000,5]]]",
                                "[18,'terminalHackStarted',['Able','WEST','#FF0000',1,[1000,1000,5],60]]",
                                "[30,'respawnTickets',[-1,8,20,-1]]")
                        .map(Game::json)
                        .toList());
        assertThat(all(imported(Json.bytes(export)), Detail.Attack.class))
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("victim")
                .isEqualTo(attacks);
    }

    /** Its icon, label, frames, colour, side and the places that it goes through. */
    private static List<Object> shownOf(JsonNode marker) {
        return List.of(
                marker.get(0),
                marker.get(1),
                marker.get(2),
                marker.get(3),
                ArmaMarkerStyles.colour(marker.get(5).asText()),
                marker.get(6),
                marker.get(7).valueStream().map(key -> key.get(1)).distinct().toList());
    }

    /** Hotwash made that package of the sample before it understood any of this. Never make it again. */
    @Test
    void anOldPackageIsReadAsANewImportIs() throws IOException {
        Path old = folder.resolve("old.zip");
        try (InputStream in = OcapModTest.class.getResourceAsStream("/ocap2-mod-unmended.zip")) {
            Files.copy(in, old);
        }
        Path download = folder.resolve("download.zip");
        try (PackageReader source = PackageReader.open(old);
                OutputStream out = Files.newOutputStream(download)) {
            source.copyTo(out);
        }
        Recorded fresh = Recorded.read(imported(sample()));

        for (Path file : List.of(old, download)) {
            assertThat(PackageVerifier.verify(file).id())
                    .isEqualTo(fresh.manifest().id());
            assertThat(Recorded.read(file).events()).isEqualTo(fresh.events());
        }
    }
}
