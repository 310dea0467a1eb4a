package org.hotwash.terrain.topo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.testing.Api;
import org.hotwash.testing.Lands;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One survey, as the routes give it out. */
class TopoMapTest {
    private static final Lands.Cone LAND = Lands.Cone.AT_ORIGIN;
    private static final String ID = Fingerprint.of("reforger", LAND).id();
    private static final String MAP = "/api/maps/" + ID;

    private static TestServer server;
    private static Api admin;
    private static Pyramid pyramid;

    @BeforeAll
    static void survey(@TempDir Path data) throws IOException {
        server = new TestServer(data, Map.of("HOTWASH_ADMIN_TOKEN", "token-of-a-script"));
        admin = new Api(server.url()).withToken("token-of-a-script");
        Lands.surveyOf(LAND, server).answerAll();
        pyramid = Json.MAPPER.treeToValue(admin.json(MAP).get("pyramid"), Pyramid.class);
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    private static BufferedImage image(byte[] bytes) throws IOException {
        return Images.decode(new BaseMap.Tile("", bytes));
    }

    private static int colourAt(int zoom, double east, double north, String query) throws IOException {
        int x = pyramid.column(zoom, east);
        int y = pyramid.row(zoom, north);
        BufferedImage tile = image(admin.get(MAP + "/tiles/" + zoom + "/" + x + "/" + y + query)
                .expect(200)
                .body());
        Bounds square = pyramid.tile(zoom, x, y);
        double perMetre = tile.getWidth() / square.width();
        return tile.getRGB((int) ((east - square.west()) * perMetre), (int) ((square.north() - north) * perMetre))
                & 0xFFFFFF;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void everythingLiesWhereItIsOnTheGround(int zoom) throws IOException {
        for (String query : List.of("", "?theme=dark&scale=2")) {
            Palette palette = query.isEmpty() ? Palette.LIGHT : Palette.DARK;
            double pixel = pyramid.metresPerPixel(zoom);
            assertThat(colourAt(zoom, 415 - pixel, 350, query))
                    .as("a house's end")
                    .isEqualTo(palette.building());
            assertThat(colourAt(zoom, 415 + pixel, 350, query)).isNotEqualTo(palette.building());
            assertThat(colourAt(zoom, 400, 355 + pixel, query)).isNotEqualTo(palette.building());
            assertThat(colourAt(zoom, 650, 300, query)).isEqualTo(palette.mainRoad());
            assertThat(colourAt(zoom, 500, 750, query)).as("the lake").isEqualTo(palette.shallows());
            assertThat(colourAt(zoom, 10, 990, query)).isEqualTo(palette.depths());
        }
        assertThat(new Color(colourAt(zoom, 900 + 2.5 * pyramid.metresPerPixel(zoom), 500, "")))
                .as("the sea")
                .matches(sea -> sea.getBlue() > sea.getRed() + 20);
        assertThat(new Color(colourAt(zoom, 900 - 2.5 * pyramid.metresPerPixel(zoom), 500, "")))
                .as("the land")
                .matches(land -> land.getBlue() < land.getRed());
        assertThat(new Color(colourAt(zoom, 654, 500, "")))
                .as("the wood")
                .matches(wood -> wood.getGreen() > wood.getRed() + 10);
    }

    @Test
    void aContourIsLabelledOnItselfWithItsHeight() throws IOException {
        TileCanvas sheet = new TileCanvas(500, 500, 1, 256, 1);
        Terrain terrain = new Terrains(server.data().resolve("maps")).read(ID).orElseThrow();
        assertThat(new GroundPainter(terrain).paint(sheet, Palette.LIGHT, new int[256 * 256], label -> true))
                .isNotEmpty()
                .allSatisfy(label -> assertThat(LAND.heightAt(500.5 + label.x(), 499.5 - label.y()))
                        .isCloseTo(label.metres(), within(0.3)));
    }

    @Test
    void heightsComeInBlocks() throws IOException {
        int decimetres = admin.json(MAP + "/heights/0/0")
                .valueStream()
                .limit(100 * 128 + 100 + 1)
                .mapToInt(JsonNode::asInt)
                .sum();
        assertThat(decimetres).as("the peak").isEqualTo(1000);
    }

    @Test
    void heightsComeCoarselyToo() throws IOException {
        int decimetres = admin.json(MAP + "/heights/0/0?every=4")
                .valueStream()
                .limit(25 * 128 + 25 + 1)
                .mapToInt(JsonNode::asInt)
                .sum();
        assertThat(decimetres).as("the peak").isEqualTo(1000);
        assertThat(admin.get(MAP + "/heights/0/0?every=3").problem(400)).contains("every");
    }

    @Test
    void buildingsComeByTheSquareKilometre() throws IOException {
        assertThat(admin.json(MAP + "/scenery/0/0").get("buildings").toString())
                .isEqualTo("[[4000,3500,100,300,90,0],[4400,3500,80,80,0,125]]");
        admin.get(MAP + "/scenery/2/0").problem(404);
    }

    @Test
    void whatBlocksSightComesInRuns() throws IOException {
        JsonNode cover = admin.json(MAP).path("cover");
        JsonNode runs = admin.json(MAP + "/cover/0/0");
        int squares = 0;
        for (int index = 1; index < runs.size(); index += 2) {
            squares += runs.get(index).asInt();
        }
        assertThat(cover.path("buildings").asBoolean()).isTrue();
        assertThat(runs.size()).isGreaterThan(2);
        assertThat(squares).isEqualTo((int) Math.pow(cover.path("block").asInt(), 2));
    }

    @Test
    void thereIsNothingOffTheMap() throws IOException {
        for (String path : List.of(
                "/tiles/0/1/0",
                "/tiles/5/0/0",
                "/tiles/1/-1/0",
                "/tiles/0/0/99999999999",
                "/heights/2/0",
                "/cover/2/0",
                "x")) {
            admin.get(MAP + path).problem(404);
        }
        assertThat(admin.get(MAP + "/picture?box=1,2,3").problem(400)).contains("west,south,east,north");
    }

    @Test
    void aPictureShowsItsBox() throws IOException {
        BufferedImage picture = image(admin.get(MAP + "/picture?box=350,330,550,430&width=400")
                .expect(200)
                .body());
        assertThat(picture.getHeight()).isEqualTo(200);
        assertThat(picture.getRGB(100, 160) & 0xFF).isCloseTo(Palette.LIGHT.building() & 0xFF, within(6));
    }

    @Test
    void theExportForOcapPutsTheHouseWhereOcapLooksForIt() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(
                admin.get(MAP + "/export/ocap2").expect(200).body()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        }
        JsonNode map = Json.MAPPER.readTree(files.get("cone/map.json"));
        assertThat(files).hasSize(1 + 1 + 4 + 16);
        int x = (int) (400 * map.get("multiplier").asDouble());
        int y = (int)
                (map.get("imageSize").asInt() - 350 * map.get("multiplier").asDouble());
        BufferedImage tile = image(files.get("cone/" + map.get("maxZoom") + "/" + x / 256 + "/" + y / 256 + ".png"));
        assertThat(tile.getRGB(x % 256, y % 256) & 0xFFFFFF).isEqualTo(Palette.LIGHT.building());
    }

    @Test
    void itsFileGivesAnotherHotwashTheSameMap(@TempDir Path other) throws IOException {
        Path file = Files.write(
                other.resolve("shared.zip"),
                admin.get(MAP + "/download").expect(200).body());
        Terrains terrains = new Terrains(other);
        BaseMap map = new TopoMaps(terrains).of(terrains.add(file));
        assertThat(map.tile(1, 0, 1, BaseMap.Look.PLAIN).orElseThrow().bytes())
                .isEqualTo(admin.get(MAP + "/tiles/1/0/1").body());
    }
}
