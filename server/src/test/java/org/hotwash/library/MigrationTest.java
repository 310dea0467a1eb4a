package org.hotwash.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.file.Stamp;
import org.hotwash.terrain.imagery.MapSources;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MigrationTest extends WithSite {
    @TempDir
    Path ocapFolder;

    private void install(String database, String tagColumn, String rows) throws IOException {
        Files.createDirectories(ocapFolder.resolve("data"));
        Files.createDirectories(ocapFolder.resolve(database).getParent());
        Jdbi.create("jdbc:sqlite:" + ocapFolder.resolve(database)).useHandle(db -> {
            db.execute(
                    "CREATE TABLE operations (id INTEGER PRIMARY KEY, world_name TEXT, mission_name TEXT, mission_duration INTEGER, filename TEXT, date TEXT, "
                            + tagColumn + " TEXT)");
            db.execute("INSERT INTO operations VALUES " + rows);
        });
    }

    private void store(String name, byte[] content) throws IOException {
        Files.write(ocapFolder.resolve("data").resolve(name), content);
    }

    private Map<Path, Stamp> snapshot() throws IOException {
        Map<Path, Stamp> stamps = new TreeMap<>();
        try (Stream<Path> all = Files.walk(ocapFolder)) {
            for (Path path : all.toList()) {
                stamps.put(path, Stamp.of(path));
            }
        }
        return stamps;
    }

    private Cli migrate() {
        return Cli.run("migrate", ocapFolder, "--data", data);
    }

    @Test
    void keepsTheDatabasesTitlesTagsDatesAndLinksAndChangesNothingThere() throws IOException {
        install("data.db", "tag", """
                (3, 'altis', 'Overwritten', 5, 'raid.json', '2021-01-01', 'Old'),
                (7, 'altis', 'Edited title', 5.5, 'raid.json', '2021-02-03', 'TvT'),
                (8, 'altis', 'Lost', 5, '../data.db', '2021-02-04', ''),
                (9, 'altis', 'Broken', 5, 'broken', '2021-02-05', '')""");
        store("raid.json.gz", OcapFiles.gzipped("Title in the file"));
        store("broken.json.gz", new byte[] {0x1F, (byte) 0x8B});
        store("unlisted.json.gz", OcapFiles.gzipped("Unlisted"));
        Map<Path, Stamp> before = snapshot();
        Cli result = migrate();
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err())
                .contains(
                        "\"Lost\", but has no file",
                        "broken.json.gz: the file is cut off",
                        "unlisted.json.gz is not in OCAP2's list");
        assertThat(snapshot()).isEqualTo(before);
        assertThat(visitor.json("/api/v1/operations"))
                .singleElement()
                .asString()
                .contains("\"id\":7", "Edited title", "raid.json", "2021-02-03", "TvT");
        assertThat(admin.titles("")).containsExactly("Unlisted", "Edited title");
        assertThat(visitor.get("/?file=raid.json").expect(302).header("Location"))
                .endsWith(result.out().lines().findFirst().orElseThrow());
    }

    @Test
    void aSecondRunKeepsLaterEdits() throws IOException {
        install("db/data.db", "type", "(1, 'altis', 'Raid', 5, 'Night%20raid', '2026-05-06T19:30:00+02:00', 'Coop')");
        store("Night raid.json.gz", OcapFiles.gzipped("Raid"));
        String id = migrate().out().strip();
        assertThat(visitor.json(at(id)).toString()).contains("Coop", "2026-05-06T17:30:00Z");
        admin.patch(id, "'title':'Renamed here'");
        admin.send("DELETE", at(id));
        assertThat(migrate().exitCode()).isZero();
        assertThat(admin.titles("trash=true")).containsExactly("Renamed here");
    }

    @Test
    void bringsTheMapsAlongAndLeavesAloneOneThatIsHereAlready() throws IOException {
        install("data.db", "tag", "(1, 'altis', 'Raid', 5, 'raid', '2021-01-01', '')");
        store("raid.json.gz", OcapFiles.gzipped("Raid"));
        Path altis = MapSources.ocapMap(ocapFolder.resolve("maps/Altis"));
        MapSources.write(ocapFolder.resolve("maps/hosted/map.json"), "{}".getBytes(UTF_8));

        Cli result = migrate();

        assertThat(result.exitCode()).isZero();
        assertThat(result.err()).contains("no map was taken from", "hosted");
        assertThat(visitor.json(at(result.out().strip())).at("/map/layers/0/id").asText())
                .isEqualTo("altis");
        Cli.succeed("maps", "add", altis, "--name", "Mended", "--data", data);
        migrate();
        assertThat(visitor.json("/api/maps/altis").get("name").asText()).isEqualTo("Mended");
    }

    @Test
    void aFolderThatIsNoInstallationIsRefused() throws IOException {
        assertThat(migrate().err()).contains("not an OCAP2 installation", "hotwash import");
        Files.createDirectory(ocapFolder.resolve("data"));
        Files.writeString(ocapFolder.resolve("data.db"), "Some other program's file".repeat(10));
        assertThat(migrate().err()).contains("is not an OCAP2 database");
    }

    private static final byte[] WITH_MARKERS = Gzip.of(OcapFiles.json("Raid", "Altis", "Able", 5)
            .replace("\"events\"", Game.json("""
                    'Markers': [['mil_dot','RUDE WORD',0,3,0,'FF0000',-1,[[0,[1,1],0],[2,[9,9],0]]],
                                ['mil_dot','Objective',0,5,1,'FF0000',-1,[[0,[5,5],0]]]], 'events'"""))
            .getBytes(UTF_8));

    private void installRaid() throws IOException {
        install("data.db", "tag", "(1, 'altis', 'Raid', 5, 'raid', '2021-01-01', '')");
        store("raid.json.gz", WITH_MARKERS);
    }

    private void alter(String script) {
        Jdbi.create("jdbc:sqlite:" + ocapFolder.resolve("data.db"))
                .useHandle(db -> db.createScript(script).execute());
    }

    private void hideMarkersAndKills() throws IOException {
        alter("CREATE TABLE marker_blacklist (operation_id INTEGER, player_entity_id INTEGER);"
                + "INSERT INTO marker_blacklist VALUES (1, 0), (2, 1)");
        Files.writeString(ocapFolder.resolve("setting.json"), "{\"customize\": {\"disableKillCount\": true,}}");
    }

    private static String gunzipped(Api.Reply reply) throws IOException {
        return new String(
                new GZIPInputStream(new ByteArrayInputStream(reply.expect(200).body())).readAllBytes(), UTF_8);
    }

    private void assertHidden(String id) throws IOException {
        assertThat(gunzipped(visitor.get("/file/raid"))).contains("Objective").doesNotContain("RUDE");
        assertThat(gunzipped(visitor.with("Accept-Encoding", "gzip")
                        .get(at(id) + "/package/"
                                + visitor.json(at(id) + "/package/manifest.json")
                                        .at("/blocks/markers/0/entry")
                                        .asText())))
                .doesNotContain("RUDE", "\"m0\"");
        assertThat(visitor.json(at(id) + "/debrief").get("hideKills").asBoolean())
                .isTrue();
    }

    @Test
    void whatOcapHidStaysHiddenAndSoDoLaterKillCounts() throws IOException {
        installRaid();
        hideMarkersAndKills();
        assertHidden(migrate().out().strip());

        restartWith(Map.of());
        String later = admin.upload(OcapFiles.gzipped("Later"));
        assertThat(visitor.json(at(later)).get("hideKills").asBoolean()).isTrue();
        restartWith(Map.of("HOTWASH_HIDE_KILLS", "false"));
        assertThat(visitor.json(at(later)).get("hideKills").asBoolean()).isFalse();
    }

    @Test
    void aSecondRunHidesWhatTheFirstLeftVisible() throws IOException {
        installRaid();
        String id = migrate().out().strip();
        assertThat(gunzipped(visitor.get("/file/raid"))).contains("RUDE");
        hideMarkersAndKills();
        assertThat(migrate().exitCode()).isZero();
        assertHidden(id);
    }

    @Test
    void aDeletedRecordingStaysDeletedAndIsRestoredWithoutWhatWasHidden() throws IOException {
        installRaid();
        String id = migrate().out().strip();
        Cli.succeed("delete", "--forever", id, "--data", data);
        hideMarkersAndKills();

        assertThat(migrate().err()).contains("deleted for good", "import --restore");
        assertThat(admin.titles("trash=true")).isEmpty();
        Cli.succeed("import", "--restore", ocapFolder.resolve("data/raid.json.gz"), "--data", data);
        assertHidden(id);
    }

    @Test
    void linksAndUploadsUnderOcapsPrefixGoOnWorking() throws IOException {
        installRaid();
        Files.writeString(ocapFolder.resolve("setting.json"), "{\"prefixURL\": \"/aar/\"}");
        String id = migrate().out().strip();

        assertThat(visitor.get("/aar/?file=raid&frame=2").expect(302).header("Location"))
                .endsWith("r/" + id + "?t=2.0");
        assertThat(visitor.get("/aar?file=raid").expect(302).header("Location")).endsWith("aar/?file=raid");
        visitor.get("/aar" + at(id)).expect(200);
        admin.open("/aar" + at(id) + "/room").close();
        admin.postForm("/aar/api/v1/operations/add", Map.of(), OcapFiles.gzipped("Next"))
                .expect(200);
        visitor.get("/other/?file=raid").expect(404);
    }

    @Test
    void theFocusRangeComesFromTheDatabaseAndFromUploads() throws IOException {
        installRaid();
        alter("ALTER TABLE operations ADD focus_start INTEGER; ALTER TABLE operations ADD focus_end INTEGER;"
                + "UPDATE operations SET focus_start = 2, focus_end = 4");
        assertThat(visitor.json(at(migrate().out().strip())).get("focus"))
                .hasToString("{\"startSeconds\":2.0,\"endSeconds\":4.0}");

        admin.postForm(
                        "/api/v1/operations/add",
                        Map.of("filename", "next", "focusStart", "1", "focusEnd", "3"),
                        OcapFiles.gzipped("Next"))
                .expect(200);
        assertThat(visitor.get("/api/v1/operations/next").text()).contains("\"focusStart\":1,\"focusEnd\":3");
    }

    @Test
    void namesTheWorldsWithoutAMapAndTheRecordingsThatAreOnlyProtobuf() throws IOException {
        installRaid();
        alter("INSERT INTO operations VALUES (2, 'altis', 'Converted', 5, 'converted', '2021-01-02', '')");
        MapSources.write(ocapFolder.resolve("data/converted/manifest.pb"), new byte[1]);

        Cli result = migrate();
        assertThat(result.exitCode()).isOne();
        assertThat(result.err()).contains("\"Converted\" only as Protobuf", "has no map: altis");
    }
}
