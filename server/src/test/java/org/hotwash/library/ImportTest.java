package org.hotwash.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.file.Drafts;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.mission.MissionInfo;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.Shared;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest {
    private static final String CLEAN = OcapFiles.json("Рейд \"Café\"", "Altis", "Åke", 5);

    @TempDir
    Path folder;

    private Cli importing(Path... paths) {
        return Cli.run(Stream.concat(Stream.of("import", "--data", folder.resolve("data")), Arrays.stream(paths))
                .toArray());
    }

    private Path file(String name, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), content);
    }

    static Stream<Named<byte[]>> resavings() throws IOException {
        byte[] plain = CLEAN.getBytes(UTF_8);
        return Stream.of(
                Named.of("a BOM", ("\uFEFF" + CLEAN).getBytes(UTF_8)),
                Named.of(
                        "UTF-16 from PowerShell",
                        ("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE)),
                Named.of("UTF-16, big-endian, without a BOM", CLEAN.getBytes(StandardCharsets.UTF_16BE)),
                Named.of("gzipped UTF-16", Gzip.of(CLEAN.getBytes(StandardCharsets.UTF_16))),
                Named.of(
                        "indented", Json.MAPPER.readTree(plain).toPrettyString().getBytes(UTF_8)),
                Named.of("keys sorted", Json.bytes(Json.MAPPER.readValue(plain, TreeMap.class))),
                Named.of(
                        "escaped to ASCII",
                        Json.MAPPER
                                .writer()
                                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                                .writeValueAsBytes(Json.MAPPER.readTree(plain))),
                Named.of("a comma at the end", CLEAN.replace("]]]}\n", "]]],}").getBytes(UTF_8)),
                Named.of("gzipped twice", Gzip.of(Gzip.of(plain))),
                Named.of("ended by Ctrl-Z", (CLEAN + "\u001A").getBytes(UTF_8)));
    }

    @ParameterizedTest
    @MethodSource("resavings")
    void howAFileWasSavedChangesNothing(byte[] resaved) throws IOException {
        Path clean = folder.resolve("clean.zip");
        Path other = folder.resolve("other.zip");
        OcapImport.toPackage(new ByteArrayInputStream(CLEAN.getBytes(UTF_8)), Instant.EPOCH, clean);
        OcapImport.toPackage(new ByteArrayInputStream(resaved), Instant.EPOCH, other);
        assertThat(Recorded.read(other)).isEqualTo(Recorded.read(clean));
        assertThat(Recorded.read(other).manifest().mission().title()).isEqualTo("Рейд \"Café\"");
    }

    @Test
    void aNameThatTheGameCutInsideACharacterLosesOnlyThatCharacter() throws IOException {
        String cutName = new String(Arrays.copyOf("Жук".getBytes(UTF_8), 5), StandardCharsets.ISO_8859_1);
        byte[] json = OcapFiles.json("Raid", "Altis", cutName, 5).getBytes(StandardCharsets.ISO_8859_1);
        OcapImport.toPackage(new ByteArrayInputStream(json), Instant.EPOCH, folder.resolve("cut.zip"));
        assertThat(Recorded.read(folder.resolve("cut.zip")).entities())
                .extracting(entity -> entity.declared().name())
                .contains("Жу\uFFFD");
        assertThat(importing(file("ansi.json", json)).err()).contains("save it as UTF-8");
    }

    @Test
    void printsIdsInOrderAndKeepsOneOfEach() throws IOException {
        Path first = file("misleading.zip", OcapFiles.gzipped("First"));
        List<String> ids = importing(first, file("plain.json.gz", CLEAN.getBytes(UTF_8)), first)
                .out()
                .lines()
                .toList();
        assertThat(ids).hasSize(3).endsWith(ids.get(0));
        assertThat(Recorded.packagesIn(folder.resolve("data"))).hasSize(2);
    }

    @Test
    void aFolderImportsPastItsBadFiles() throws IOException {
        byte[] gzipped = OcapFiles.gzipped("Cut");
        file("old/a-cut.json.gz", Arrays.copyOf(gzipped, gzipped.length - 20));
        file("old/b-other.json", "{\"hello\": 1}".getBytes(UTF_8));
        file("old/c-empty.json", new byte[0]);
        file("old/d-cut.zip", "PK\u0003\u0004".getBytes(UTF_8));
        file("old/notes.txt", new byte[1]);
        file("old/year/2019_07_20__21_05_raid.json.gz", OcapFiles.gzipped("Good"));
        Cli result = importing(folder.resolve("old"), folder.resolve("missing.json"));
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out().lines()).hasSize(1);
        assertThat(result.err())
                .contains(
                        "a-cut.json.gz: the file is cut off",
                        "b-other.json: not a recording",
                        "c-empty.json: the file is empty",
                        "d-cut.zip: not a Hotwash package",
                        "missing.json: no such file")
                .contains("6/6", "1 imported, 0 already in the library, 5 failed");
        assertThat(Cli.succeed("list", "--data", folder.resolve("data"))).contains("2019-07-20  ");
        assertThat(folder.resolve("data/archive")).isDirectoryNotContaining("glob:**.draft");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theDraftOfAKilledImportGoesWithTheNextOneButNotThatOfARunningOne() throws Exception {
        Path archive = Files.createDirectories(folder.resolve("data/archive"));
        Path slow = file("slow.json", Game.json("""
                {'entities':[{'id':0,'type':'vehicle','positions':[[[0,0],0,1,[],[0,400000]]]}]}""").getBytes(UTF_8));
        try (HotwashProcess killed = HotwashProcess.run(folder, Map.of(), "import", slow.toString())) {
            Eventually.until(
                    "a draft",
                    () -> !DurableFiles.list(archive, "import*.draft").isEmpty());
            new ProcessBuilder("sh", "-c", "kill -STOP " + killed.pid()).start().waitFor();
            Drafts.deleteAbandoned(archive);
            assertThat(archive).isDirectoryContaining("glob:**.draft");
        }
        importing(file("raid.gz", OcapFiles.gzipped("Raid")));
        assertThat(archive).isDirectoryNotContaining("glob:**.draft");
    }

    @Test
    void anotherLibrarysArchiveImportsUnderTheSameIds() throws IOException {
        String id =
                Cli.succeed("import", "--data", folder.resolve("other"), file("raid.gz", OcapFiles.gzipped("Raid")));
        Cli imported = importing(folder.resolve("other/archive"));
        assertThat(imported.exitCode()).isZero();
        assertThat(imported.out()).isEqualTo(id);
        assertThat(imported.err().lines()).singleElement().asString().contains("hotwash maps fetch altis");
    }

    @Test
    void aPackagesEntryNamesAndSizesAreNotTrusted() throws IOException {
        Path source = Recorded.write(
                folder.resolve("p.zip"), MissionInfo.unknown(Instant.EPOCH), List.of(), List.of(), List.of());
        Path bomb = Zips.edit(
                source, folder.resolve("bomb.zip"), entries -> entries.put("names.json.gz", new byte[33 << 20]));
        assertThat(importing(bomb).err()).contains("names.json.gz", "expands past the limit");
        Path climbing =
                Zips.edit(source, folder.resolve("climbing.zip"), entries -> entries.put("../../escaped", new byte[1]));
        assertThat(importing(climbing).exitCode()).isZero();
        assertThat(Zips.read(Recorded.packagesIn(folder.resolve("data")).get(0)).keySet())
                .isEqualTo(Zips.read(source).keySet());
        assertThat(folder.resolve("escaped")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'entities':[{'type':'vehicle','positions':[[[0,0],0,1,[],[0,2000000000]]]}]} | limit
            {'entities':[],'events':[[99999999999,'generalEvent','x']]} | limit
            {'entities':[],'events':[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[ | limit
            {'entities':[{'id':0,'type':'unit',,}]} | malformed at character
            {'entities':[],'events':[]] | malformed at character
            [1,2,3] | not a recording
            """)
    void aBadFileNamesItsCause(String json, String cause) throws IOException {
        assertThat(importing(file("bad.json", Game.json(json).getBytes(UTF_8))).err())
                .contains("bad.json", cause);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "match-altis-large",
                "match-cham-four-sides",
                "match-lythium-quoted-title",
                "match-malden-2d",
                "match-napf-dogfight",
                "match-takistan-large",
                "original-altis",
                "original-altis-strings",
                "prototype-altis-no-unit-rows",
                "prototype-altis-pretty"
            })
    void aRealRecordingComesOutAsItWentIn(String name) throws Exception {
        Cli result = importing(Shared.recording(name));
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.err().contains("no positions")).as(result.err()).isEqualTo(name.endsWith("no-unit-rows"));
        Cli.succeed(
                "export", result.out().strip(), "--data", folder.resolve("data"), "-o", folder.resolve("out.json.gz"));
        Shared.check("ocap.py", "compare", Shared.recording(name), folder.resolve("out.json.gz"));
    }

    @Tag("slow")
    @Test
    @EnabledIfSystemProperty(
            named = "hotwash.slow",
            matches = "true",
            disabledReason = "it takes minutes, so it needs -Dhotwash.slow=true")
    void soDoesAHugeOne() throws Exception {
        aRealRecordingComesOutAsItWentIn("prototype-altis-huge");
    }

    @Test
    void aTransportMessageIsRefused() {
        assertThat(importing(Shared.recording("not-a-recording")).err()).contains("not a recording: it");
    }
}
