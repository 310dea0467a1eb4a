package org.hotwash.terrain.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.ground.GroundSources;
import org.hotwash.terrain.imagery.MapSources;
import org.hotwash.terrain.imagery.Marks;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Getting a map as an admin does: by a command, or on a running site. */
class MapFetchTest {
    private static final String TOKEN = "token-of-a-script";

    @TempDir
    Path folder;

    private static byte[] recording(String world) {
        return OcapFiles.json("Patrol on " + world, world, "Able", 5).getBytes(UTF_8);
    }

    private Cli importOn(String world, Path data) throws IOException {
        return Cli.run("import", Files.write(folder.resolve(world + ".json"), recording(world)), "--data", data);
    }

    @Test
    void importNamesTheCommandThatGetsTheMap() throws IOException {
        Path data = folder.resolve("data");
        assertThat(importOn("napf_a3", data).err())
                .contains("This world has no map: napf_a3.", "hotwash maps fetch napf_a3 --data \"" + data + "\"");
        try (StandInHost host = new StandInHost()) {
            MapHosts.gameMapStorage(host, 0, "napf", "tem_ruha");
            Cli fetch =
                    Cli.run("maps", "fetch", "napf_a3", "ruha", "nowhere", "--data", data, "--map-sources", host.url());
            assertThat(fetch.exitCode()).isEqualTo(1);
            assertThat(fetch.out()).startsWith("napf_a3-");
            assertThat(fetch.err())
                    .contains(
                            "from " + host.name() + ", which calls it napf. Credit: © Bohemia Interactive, A. Maker",
                            "hotwash maps fetch ruha --as tem_ruha",
                            "nowhere: no map is at " + host.name());
        }
    }

    @Test
    void aMapThatWasAddedAlsoServesTheSameGroundUnderAnotherName() throws IOException {
        Path data = folder.resolve("data");
        Cli.succeed("maps", "add", MapSources.ocapMap(folder.resolve("napf")), "--data", data);
        assertThat(importOn("napf_a3", data).err()).doesNotContain("no map");
        assertThat(importOn("napf_north", data).err()).contains("no map");
    }

    @Test
    void aSiteFetchesForAnAdminAndAnotherHotwashFetchesFromIt() throws IOException {
        Path data = folder.resolve("first");
        try (StandInHost host = new StandInHost();
                TestServer site =
                        new TestServer(data, Map.of("HOTWASH_MAP_SOURCES", host.url(), "HOTWASH_ADMIN_TOKEN", TOKEN))) {
            MapHosts.gameMapStorage(host, 1, "isle");
            Api viewer = new Api(site.url());
            Api admin = viewer.withToken(TOKEN);
            String recording = "/api/recordings/" + admin.upload(recording("Isle"));
            assertThat(viewer.json(recording).at("/map/layers")).isEmpty();
            viewer.send("POST", "/api/map-fetches/Isle").problem(401);
            assertThat(admin.json("/api/map-fetches").get("fetches")).isEmpty();
            assertThat(host.asked).isEmpty();

            admin.send("POST", "/api/map-fetches/Isle").expect(202);
            Eventually.until(
                    "the map",
                    () -> admin.json("/api/map-fetches")
                            .at("/fetches/0/state")
                            .asText()
                            .equals("done"));
            host.asked.clear();
            JsonNode layer = viewer.json(recording).at("/map/layers/0");
            String map = "/api/maps/" + layer.get("id").asText();
            assertThat(viewer.get(map).text()).contains("A. Maker", "Lenz").doesNotContain(host.name());
            viewer.get(map + "/tiles/1/0/1").expect(200);
            viewer.get(map + "/tiles/3/7/7");
            assertThat(host.asked).isEmpty();

            Path heights = Files.writeString(folder.resolve("isle.asc"), GroundSources.ascii(GroundSources.SLOPE));
            Cli.succeed("maps", "add", heights, "--data", data);
            Path other = folder.resolve("second");
            String id = Cli.succeed("maps", "fetch", "isle", "--data", other, "--map-sources", site.url())
                    .lines()
                    .filter(line -> !line.endsWith("-ground"))
                    .findFirst()
                    .orElseThrow();
            Atlas atlas = new Atlas(other.resolve("maps"));
            BaseMap copy = atlas.find(id).orElseThrow();
            MapHosts.MARKS.assertFound(copy, 1, Marks.RADIUS);
            assertThat(copy.info().attribution()).contains("A. Maker");
            assertThat(copy.places()).extracting(PlaceName::name).containsExactly("Lenz");
            assertThat(atlas.terrains()
                            .read(atlas.terrainOf(copy).orElseThrow())
                            .heights()
                            .at(150, 150))
                    .isEqualTo(GroundSources.SLOPE.applyAsDouble(150, 150));
        }
    }
}
