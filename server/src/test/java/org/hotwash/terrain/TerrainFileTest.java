package org.hotwash.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.testing.Lands;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerrainFileTest {
    private static final Path GOLDEN = Path.of("src/test/resources/terrains/v1-cone.zip");

    @TempDir
    Path folder;

    @Test
    void aFileOfVersionOneOpensWhole() throws IOException {
        Terrains terrains = new Terrains(folder);
        Terrain terrain = terrains.read(terrains.add(GOLDEN));
        Lands.Cone land = Lands.Cone.AT_ORIGIN;
        assertThat(terrain.about().id())
                .as("fingerprints are hashed as they were")
                .isEqualTo(Fingerprint.of("reforger", land).id());
        assertThat(terrain.about().places()).isEqualTo(land.places());
        assertThat(terrain.heights().at(700, 500)).isEqualTo(50);
        assertThat(terrain.water().at(500, 750)).isOne();
        assertThat(terrain.trees().at(650, 510)).isEqualTo(4);
        // The building with a height was added to the land after this file was written.
        assertThat(terrain.features().buildings())
                .containsExactly(land.buildings().get(0));
        assertThat(terrain.features().roads()).hasSize(2);
    }

    @Test
    void whatAnotherProcessAddsOrRemovesIsSeenAtOnce() throws IOException {
        Terrains server = new Terrains(folder);
        assertThat(server.all()).isEmpty();
        Terrain.About added = new Terrains(folder).add(GOLDEN);
        Files.writeString(server.fileOf("0123456789abcdef"), "damaged");
        assertThat(server.all()).containsExactly(added);
        new Terrains(folder).remove(added.id());
        assertThat(server.all()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            terrain.json  | "version":1       | "version":3              | upgrade this Hotwash
            terrain.json  | "id":"            | "id":"../                | its id is not a fingerprint
            terrain.json  | "columns":201     | "columns":2050           | limit of 2049 points a side
            terrain.json  | "columns":201     | "columns":1281           | the data ends early
            terrain.json  | "step":5.0        | "step":0                 | a lattice is missing or empty
            terrain.json  | "about"           | "other"                  | part of its description is missing
            features.json | "points":[        | "points":[1e99,0,        | a road or river has no usable points
            features.json | "buildings":[     | "buildings":[null,       | a building has no usable position
            features.json | "roads":[         | "roads":[[               | has the wrong form
            """)
    void aBadFileIsRefusedWithTheCause(String entry, String right, String wrong, String cause) throws IOException {
        Path bad = Zips.edit(
                GOLDEN,
                folder.resolve("bad.zip"),
                entries -> entries.put(
                        entry,
                        new String(entries.get(entry), UTF_8)
                                .replace(right, wrong)
                                .getBytes(UTF_8)));
        assertThatThrownBy(() -> new Terrains(folder).add(bad)).hasMessageContainingAll("bad.zip", cause);
        assertThat(new Terrains(folder).all()).isEmpty();
    }

    @Test
    void anEntryOfBrokenUtf32OrOfEmptyObjectsIsRefused() throws IOException {
        byte[] objects = ("{\"places\":[" + "{},".repeat(200_000)).getBytes(UTF_8);
        for (byte[] head : List.of("\0\0\0{>>>>".getBytes(UTF_8), objects)) {
            Path bad = Zips.edit(GOLDEN, folder.resolve("bad.zip"), entries -> entries.put("terrain.json", head));

            assertThatThrownBy(() -> new Terrains(folder).add(bad))
                    .hasMessageMatching("bad.zip cannot be read as a terrain: .*(UTF-32|maximum allowed).*");
        }
    }

    @Test
    void anEntryThatExpandsWithoutEndIsRefused() throws IOException {
        Path bomb = Zips.edit(
                GOLDEN, folder.resolve("bomb.zip"), entries -> entries.put("heights.bin", new byte[41 << 20]));
        assertThatThrownBy(() -> new Terrains(folder).add(bomb)).hasMessageContaining("limit of 40 MiB");
    }
}
