package org.hotwash.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hotwash.storage.Stamp;
import org.hotwash.terrain.imagery.MapSources;
import org.hotwash.testing.Cli;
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
}
