package org.hotwash.web.routes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.mission.MissionInfo;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.ground.GroundSources;
import org.hotwash.terrain.imagery.MapSources;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapAdminTest extends WithSite {
    private static final Path CONE = Path.of("src/test/resources/terrains/v1-cone.zip");

    @TempDir
    Path sources;

    private String maps(Object... arguments) {
        return Cli.succeed(Stream.of(List.of("maps"), List.of(arguments), List.of("--data", data))
                        .flatMap(List::stream)
                        .toArray())
                .strip();
    }

    private JsonNode upload(Map<String, String> fields, Path file) throws IOException {
        admin.postForm("/api/map-upload", fields, Files.readAllBytes(file)).expect(202);
        Eventually.until(
                "the upload to end",
                () -> !admin.json("/api/map-upload").get("running").asBoolean());
        assertThat(DurableFiles.list(data.resolve("temp"), "upload-*")).isEmpty();
        return admin.json("/api/map-upload");
    }

    private Api.Reply assign(String target, String map) throws IOException {
        return admin.with("Content-Type", "application/json")
                .send("PUT", "/api/map-assignments/" + target, Json.bytes(Map.of("map", map)));
    }

    @Test
    void anAdminUploadsAssignsAndRemovesAMap() throws IOException {
        String recording = admin.upload(OcapFiles.gzipped("Raid"));
        Path image = MapSources.image(sources.resolve("isle.png"), MapSources.plain(8, 8));
        assertThat(admin.json("/api/maps").get("worlds").toString())
                .contains("\"world\":\"altis\"", "\"recordings\":1", "\"maps\":[]");

        assertThat(upload(Map.of(), image).at("/failures/0/needs").asText()).isEqualTo("size");
        String id = upload(
                        Map.of("size", "100", "world", "Isle", "places", "[{\"name\":\"Farm\",\"xz\":[1,2]}]"), image)
                .at("/added/0")
                .asText();
        assertThat(visitor.json("/api/maps/" + id).at("/places/0/name").asText())
                .isEqualTo("Farm");
        assertThat(visitor.json(at(recording)).get("map").isNull()).isTrue();

        assign("ALTIS", id).expect(204);
        assertThat(visitor.json(at(recording)).at("/map/layers/0/id").asText()).isEqualTo(id);
        assertThat(admin.json(at(recording) + "/sketch").at("/0/points").toString())
                .isEqualTo("[0,20,1,20,2,20,3,20,4,20,5,20]");

        admin.send("DELETE", "/api/maps/" + id).expect(204);
        assertThat(visitor.json(at(recording)).get("map").isNull()).isTrue();
        assertThat(admin.json("/api/maps").get("assignments")).isEmpty();
        assertThat(assign("altis", id).problem(404)).contains("no such map");
        assertThat(assign("altis?game=dayz", id).problem(400)).contains("reforger or arma3");
        assertThat(admin.postForm("/api/map-upload", Map.of("size", "wide"), new byte[1])
                        .problem(400))
                .contains("4096");
    }

    @Test
    void aRunningServerSeesWhatCommandsDo() throws IOException {
        String recording = admin.upload(OcapFiles.gzipped("Raid"));
        Path folder = MapSources.ocapMap(sources.resolve("ALTIS"));

        assertThat(maps("add", folder)).isEqualTo("altis");
        JsonNode first = visitor.json(at(recording)).get("map");
        assertThat(visitor.get("/api/maps/altis/tiles/0/0/0").expect(200).body())
                .isEqualTo(Files.readAllBytes(folder.resolve("0/0/0.png")));

        maps("add", folder, "--name", "Second");
        assertThat(visitor.json("/api/maps/altis").get("name").asText()).isEqualTo("Second");
        assertThat(visitor.json(at(recording)).at("/map/layers/0/revision"))
                .isNotEqualTo(first.at("/layers/0/revision"));

        Files.writeString(data.resolve("maps/imagery/torn@1.map"), "HWM");
        maps("assign", "Altis", "Stratis", "--game", "arma3");
        assertThat(maps("list"))
                .isEqualTo("altis\taltis, stratis in arma3 (assigned)\t1024 x 1024 m\tOCAP tiles\tSecond");

        maps("remove", "altis");
        assertThat(visitor.json(at(recording)).get("map").isNull()).isTrue();
    }

    @Test
    void partsFromSeveralSourcesBecomeOneTerrainUnderTheImagery() throws IOException {
        String recording = admin.upload(OcapFiles.gzipped("Raid"));
        Path heights = Files.writeString(sources.resolve("dem.asc"), GroundSources.ascii(GroundSources.SLOPE));
        assertThat(maps("add", Files.writeString(sources.resolve("a.json"), GroundSources.meta("Altis", 0, 100))))
                .isEqualTo("altis-ground");
        assertThat(visitor.json("/api/maps/altis").get("kind").asText()).isEqualTo("blank");

        maps("add", MapSources.ocapMap(sources.resolve("altis")));
        JsonNode before = visitor.json("/api/maps/altis");
        assertThat(before.has("heights")).isFalse();
        assertThat(upload(Map.of("world", "Altis"), heights).at("/added/0").asText())
                .isEqualTo("altis-ground");
        maps("add", MapSources.json(sources.resolve("b.json"), "[{'name':'Farm','x':1,'y':2}]"), "--world", "altis");

        JsonNode layers = visitor.json(at(recording)).at("/map/layers");
        assertThat(layers.findValuesAsText("id")).containsExactly("altis", "altis-ground");
        assertThat(layers.at("/0/revision")).isNotEqualTo(before.get("revision"));
        for (String id : layers.findValuesAsText("id")) {
            JsonNode map = visitor.json("/api/maps/" + id);
            assertThat(map.at("/heights/step").asInt()).isEqualTo(100);
            assertThat(map.at("/grid/southward").asBoolean()).isTrue();
            assertThat(map.at("/places/0/name").asText()).isEqualTo("Farm");
            assertThat(map.get("attribution").asText()).isEqualTo("A. Maker");
            assertThat(visitor.json("/api/maps/" + id + "/heights/0/0").get(0).asInt())
                    .isEqualTo(260);
        }
        assertThat(maps("list")).contains("heights every 100 m from ESRI ASCII; names from a list; grid from grad_meh");

        ObjectNode whole = ((ObjectNode) visitor.json("/api/maps/altis-ground")).without("revision");
        maps("export", "altis", "-o", sources.resolve("altis.zip"));
        admin.send("DELETE", "/api/maps/altis").expect(204);
        admin.send("DELETE", "/api/maps/altis").expect(404);
        maps("remove", "altis-ground");
        maps("add", sources.resolve("altis.zip"));
        assertThat(((ObjectNode) visitor.json("/api/maps/altis")).<JsonNode>without("revision"))
                .isEqualTo(whole);
    }

    @Test
    void importedGroundKeepsToItsGameAndNeverTouchesASurvey() throws IOException {
        String survey = maps("add", CONE);
        Atlas atlas = new Atlas(data.resolve("maps"));
        byte[] stored = Files.readAllBytes(atlas.terrains().fileOf(survey));
        Terrain.About about = atlas.terrains().find(survey).orElseThrow();
        Path heights = Files.writeString(
                sources.resolve("dem.asc"), GroundSources.ascii((east, north) -> east < 100 ? -9999 : 5));

        maps("add", heights, "--world", about.world(), "--game", "reforger");
        maps("add", heights, "--world", survey);
        maps("add", heights, "--world", "isle", "--game", "reforger");
        assertThat(mapsOf("isle", "arma3", "")).isEmpty();
        maps("add", MapSources.json(sources.resolve("isle.json"), "[{'name':'Farm','xz':[1,2]}]"));

        assertThat(atlas.terrains().fileOf(survey)).hasBinaryContent(stored);
        assertThat(mapsOf(about.world(), "reforger", survey))
                .containsExactly(survey, about.world() + "-reforger-ground");
        assertThat(mapsOf("isle", "arma3", "")).containsExactly("isle-ground");
        assertThat(mapsOf("isle", "reforger", "")).containsExactly("isle-reforger-ground");
        JsonNode own = visitor.json("/api/maps/isle-reforger-ground");
        assertThat(own.at("/places/0/name").asText()).isEqualTo("Farm");
        assertThat(own.has("grid")).isFalse();
        assertThat(visitor.json("/api/maps/isle-reforger-ground/heights/0/0").toString())
                .startsWith("[null,50,0,");
    }

    private List<String> mapsOf(String world, String game, String fingerprint) {
        MissionInfo mission = new MissionInfo("", "", world, fingerprint, game, "", "", 1, Instant.EPOCH, List.of());
        return new Atlas(data.resolve("maps"))
                .mapsOf(mission).stream().map(map -> map.info().id()).toList();
    }

    @Test
    void anAssignmentComesBeforeTheSurveyAndTheSurveyBeforeImagery() throws IOException {
        String survey = upload(Map.of(), CONE).at("/added/0").asText();
        maps("add", MapSources.ocapMap(sources.resolve("everon")), "--game", "arma3");
        maps("add", sources.resolve("everon"), "--game", "reforger");
        maps("add", MapSources.ocapMap(sources.resolve("other")));
        assertThat(mapsOf("$ArmaReforger:worlds/Eden/Eden.ent", "reforger", survey))
                .containsExactly(survey, "everon-reforger");

        maps("assign", "other", "Everon");
        maps("assign", survey, "Everon", "--game", "arma3");

        assertThat(mapsOf("everon", "reforger", survey)).containsExactly("other", survey, "everon-reforger");
        assertThat(mapsOf("EVERON", "arma3", "")).containsExactly(survey, "other", "everon-arma3");
        maps("assign", "other", "everon", "--undo");
        assertThat(mapsOf("everon", "reforger", "")).containsExactly("everon-reforger");
    }

    @Test
    void aSurveyExportsAsItsFileAndAsAFolderThatLiesInTheSamePlace() throws IOException {
        String survey = maps("add", CONE);

        maps("export", survey, "-o", sources.resolve("shared.zip"));
        Path folder = Path.of(maps("export", survey, "--format", "ocap2", "-o", sources));

        assertThat(maps("add", sources.resolve("shared.zip"))).isEqualTo(survey);
        JsonNode imagery = visitor.json("/api/maps/" + maps("add", folder));
        assertThat(imagery.get("bounds"))
                .isEqualTo(visitor.json("/api/maps/" + survey).get("bounds"));
        assertThat(Cli.run("maps", "export", survey, "--format", "ocap2", "-o", sources, "--data", data)
                        .err())
                .contains("is there already");
        assertThat(sources.toFile().list()).hasSize(2);
    }
}
