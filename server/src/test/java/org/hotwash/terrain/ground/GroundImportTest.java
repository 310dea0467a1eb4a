package org.hotwash.terrain.ground;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hotwash.terrain.ground.GroundSources.SLOPE;
import static org.hotwash.terrain.ground.GroundSources.ascii;
import static org.hotwash.terrain.ground.GroundSources.layer;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import javax.imageio.ImageIO;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.ByteSource;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Surface;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.Way;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapPicture;
import org.hotwash.terrain.imagery.MapSources;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Each format, added as a user adds it. */
class GroundImportTest {
    @TempDir
    Path sources;

    @TempDir
    Path data;

    private Path write(String name, String text) throws IOException {
        return MapSources.write(
                sources.resolve(name), name.endsWith(".gz") ? Gzip.of(text.getBytes(UTF_8)) : text.getBytes(UTF_8));
    }

    private Cli run(Path source, Object... flags) {
        return Cli.run(Stream.concat(Stream.of("maps", "add", source, "--data", data), Stream.of(flags))
                .toArray());
    }

    private Terrain add(Path source, Object... flags) throws IOException {
        Cli result = run(source, flags);
        assertThat(result.exitCode()).as(result.err()).isZero();
        String id = result.out()
                .lines()
                .filter(line -> line.endsWith("-ground"))
                .findFirst()
                .orElseThrow();
        return new Terrains(data.resolve("maps")).read(id).orElseThrow();
    }

    private String refusal(Path source, Object... flags) {
        Cli result = run(source, flags);
        assertThat(result.exitCode()).as(result.err()).isEqualTo(1);
        assertThat(new Terrains(data.resolve("maps")).all()).isEmpty();
        return result.err();
    }

    private static void assertSlope(Terrain terrain) {
        for (double[] at : new double[][] {{120, 130}, {640, 150}, {170, 660}}) {
            assertThat(terrain.heights().at(at[0], at[1])).isCloseTo(SLOPE.applyAsDouble(at[0], at[1]), within(0.11));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "xllcorner 0 yllcorner 0, 50, 800",
        "XLLCENTER 50 YLLCENTER 50, 50, 800",
        "xllcenter 0 yllcenter 0, 0, 700",
        "xllcorner 0.000000 yllcorner -100.000000, 0, 800",
        "xllcorner 200000 yllcorner 0, 50, 800"
    })
    void anAsciiGridLiesWhereItsHeaderSays(String corner, double first, double size) throws IOException {
        Terrain terrain = add(write(
                "Isle-100m.asc.gz",
                "ncols 8 nrows 8 " + corner + " cellsize 100\n" + GroundSources.rows(first, SLOPE)));

        assertSlope(terrain);
        assertThat(terrain.about().id()).isEqualTo("isle-ground");
        assertThat(terrain.about().bounds()).isEqualTo(Bounds.square(size));
        assertThat(terrain.about().grid()).isNull();
    }

    @Test
    void anAsciiGridMayComeFromWindows() throws IOException {
        String text = ascii(SLOPE).replace("\n", "\r\n").replace(' ', '\t').replace('.', ',');
        assertSlope(add(write("isle.txt", "\uFEFF" + text)));
        assertSlope(add(MapSources.write(sources.resolve("cay.asc"), text.getBytes(UTF_16))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nrows 8      | nrows 9          | it ends after 64 of the 8 by 9 heights
            nrows 8      | nrows 7          | line 14 has more than the 8 by 7 heights
            nrows 8      | nrows 20000      | past the limit of 16,385
            cellsize 100 | ''               | its header has no cellsize
            cellsize 100 | cellsize 0.001   | Lengths must be in metres
            cellsize 100 | dx 100 dy 50     | not square
            yllcorner 0  | yllcorner 5400000 | a game's terrain starts at 0, 0
            40.0         | n/a              | line 7 has "n/a" where a number must be
            40.0         | 1e30             | a height must lie within 20,000 m of 0
            """)
    void aBadGridIsRefusedWithTheCause(String good, String bad, String cause) throws IOException {
        assertThat(refusal(write("isle.asc", ascii(SLOPE).replace(good, bad)))).contains("isle.asc", cause);
    }

    @Test
    void onlyGroundThatSinksAtItsEdgeHasASea() throws IOException {
        Terrain hollow = add(write("a.asc", ascii((east, north) -> Math.hypot(east - 400, north - 400) / 10 - 15)));
        Terrain coast = add(write("b.asc", ascii((east, north) -> east / 10 - 15)));

        assertThat(hollow.about().seaLevel()).isNull();
        assertThat(Surface.of(hollow).orElseThrow().at(350, 350)).isNegative();
        assertThat(coast.about().seaLevel()).isZero();
        assertThat(Surface.of(coast).orElseThrow().at(50, 350)).isZero();
    }

    @Test
    void aMissingHeightStaysUnknown() throws IOException {
        Terrain terrain = add(write("isle.asc", ascii((east, north) -> east == 350 && north == 450 ? -9999 : 7)));

        assertThat(terrain.heights().measuredAt(350, 450)).isNaN();
        assertThat(terrain.heights().measuredAt(2_000, 50)).isNaN();
        assertThat(terrain.heights().measuredAt(0, 0)).isEqualTo(7);
        assertThat(Surface.of(terrain)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"9, 9, 800, 100, 0", "8, 8, 800, 100, 50", "4001, 1402, 2000, 0.5, 0"})
    void aPictureOfHeightsNeedsItsSizeAndRange(int columns, int rows, int size, double step, double first)
            throws IOException {
        BufferedImage grey = new BufferedImage(columns, rows, BufferedImage.TYPE_USHORT_GRAY);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                double metres = SLOPE.applyAsDouble(first + x * step, first + (rows - 1 - y) * step);
                grey.getRaster().setSample(x, y, 0, (int) Math.round((metres + 50) / 300 * 65_535));
            }
        }
        Path file = sources.resolve("isle-dem-16bit.png");
        ImageIO.write(grey, "png", file.toFile());

        assertThat(refusal(file)).contains("with --size and --height-range");
        assertThat(refusal(file, "--size", size)).contains("with --height-range");
        Terrain terrain = add(file, "--size", size, "--height-range", "-50,250");
        assertSlope(terrain);
        assertThat(terrain.about().world()).isEqualTo("isle");
    }

    @Test
    void reforgerHeightsAreColumnsFromTheNorth() throws IOException {
        String[][] columns = new String[80][80];
        for (int x = 0; x < 80; x++) {
            for (int y = 0; y < 80; y++) {
                columns[x][y] = String.valueOf(SLOPE.applyAsDouble(10 * x, 800 - 10 * y));
            }
        }
        assertThat(refusal(write("a.json", "[[1,2],[3]]"))).contains("list 2 has 1 heights, but the first has 2");
        Terrain terrain = add(MapSources.write(sources.resolve("kolguev_height.json"), Json.bytes(columns)));

        assertSlope(terrain);
        assertThat(terrain.about().id()).isEqualTo("kolguyev-reforger-ground");
    }

    @Test
    void anOcapFolderGivesItsHeightsAndFeatures() throws IOException {
        Path folder = MapSources.ocapMap(sources.resolve("isle"));
        MapSources.write(folder.resolve("tiles/heightmap.pmtiles"), GroundSources.heightTiles(SLOPE, false));
        MapSources.write(folder.resolve("tiles/features.pmtiles"), GroundSources.featureTiles());
        Terrain terrain = add(folder);

        assertSlope(terrain);
        assertThat(terrain.features().buildings()).singleElement().satisfies(house -> {
            assertThat(new double[] {
                        house.east(), house.north(), house.width(), house.length(), house.bearing(), house.height()
                    })
                    .containsExactly(new double[] {1220, 110, 10, 20, 0, 7.5}, within(0.4));
        });
        assertThat(terrain.features().roads()).extracting(Way::kind).containsExactly("main", "main");
        assertThat(terrain.features().roads().stream()
                        .mapToDouble(road -> road.extent().width())
                        .sum())
                .isCloseTo(400, within(0.5));
        assertThat(terrain.about().places()).extracting(PlaceName::name).containsExactly("Anse");
    }

    @Test
    void theSpikesOfResampledHeightsAreMendedAndOnlyTheBoxIsRead() throws IOException {
        byte[] archive = GroundSources.heightTiles(SLOPE, true);
        List<Integer> reads = new ArrayList<>();
        ByteSource ranges = (offset, length) -> {
            reads.add(length);
            return Arrays.copyOfRange(archive, (int) offset, (int) offset + length);
        };
        Terrains terrains = new Terrains(data);
        Raster heights = terrains.read(
                        terrains.add("isle", "", HeightTiles.read(ranges, new Bounds(100, 100, 1_500, 300), "")))
                .heights();

        assertThat(reads)
                .as("the header, two directories and two of the four tiles")
                .hasSize(5);
        for (double east = 100; east < 1_500; east += 2) {
            assertThat(heights.at(east, 200)).isCloseTo(SLOPE.applyAsDouble(east, 200), within(0.5));
        }
        assertThat(heights.measuredAt(500, 900)).isNaN();
    }

    @Test
    void aGradMehExportGivesEveryPart() throws IOException {
        write("out/meta.json", GroundSources.meta("Isle", 0, 100));
        write(
                "out/dem.asc.gz",
                "ncols 8 nrows 8 xllcorner 0 yllcorner -100 cellsize 100\n" + GroundSources.rows(0, SLOPE));
        write(
                "out/geojson/house.geojson.gz",
                layer("Polygon", "[[[100,100],[108,108],[105,111],[97,103]]]", "'height':0"));
        write("out/geojson/roads/track.geojson.gz", layer("LineString", "[[0,0],[50,0],[100,0]]", "'width':7"));
        write("out/geojson/runway.geojson.gz", layer("Polygon", "[[[0,500],[600,500],[600,540],[0,540],[0,500]]]", ""));
        write(
                "out/geojson/forest.geojson.gz",
                layer("MultiPolygon", "[[[[200,200],[400,200],[400,300],[200,300]]]]", ""));
        write("out/geojson/river.geojson.gz", layer("Polygon", "[[[600,0],[640,0],[640,200],[600,200]]]", ""));
        write("out/geojson/tree.geojson.gz", layer("Point", "[710,710]", ""));
        write("out/geojson/locations/NameCityCapital.geojson.gz", layer("Point", "[5,6]", "'name':'Port'"));
        write("out/geojson/locations/strongpointarea.geojson.gz", layer("Point", "[5,6]", "'name':'sp_01'"));
        BufferedImage red = Images.blank(301, 301, false);
        Arrays.fill(Images.pixels(red), 0xff0000);
        MapSources.image(sources.resolve("out/sat/3/1.png"), red);
        MapSources.image(sources.resolve("out/sat/0/0.png"), MapSources.plain(301, 301));
        Terrain terrain = add(sources);

        assertSlope(terrain);
        assertThat(terrain.about().grid().reference(150, 650)).isEqualTo("001 001");
        assertThat(terrain.about().credit()).isEqualTo("A. Maker");
        assertThat(terrain.about().places()).containsExactly(new PlaceName("Port", "city", 5, 6));
        assertThat(terrain.features().buildings()).containsExactly(new Building(102.5, 105.5, 4.2, 11.3, 45));
        assertThat(terrain.features().roads())
                .extracting(way -> way.kind() + " " + way.width() + " " + way.extent())
                .containsExactly(
                        "runway 40.0 " + new Bounds(0, 520, 600, 520), "track 7.0 " + new Bounds(0, 0, 100, 0));
        assertThat(terrain.trees().at(300, 250)).isGreaterThan(4);
        assertThat(List.of(
                        terrain.trees().at(710, 710),
                        terrain.trees().at(300, 600),
                        terrain.water().at(620, 100),
                        terrain.water().at(500, 100)))
                .containsExactly(1.0, 0.0, 1.0, 0.0);

        BaseMap pictures = new Atlas(data.resolve("maps")).find("isle-grad_meh").orElseThrow();
        BufferedImage shown = Images.decode(MapPicture.draw(pictures, Bounds.square(800), 80, BaseMap.Look.PLAIN));
        assertThat(shown.getRGB(70, 30) & 0xf0f0f0).isEqualTo(0xf00000);
        assertThat(shown.getRGB(70, 50) & 0xf0f0f0).isNotEqualTo(0xf00000);
    }

    @Test
    void aDamagedLayerIsNamedAndNothingIsStored() throws IOException {
        write("isle/meta.json", GroundSources.meta("Isle", 800, -100));
        byte[] whole = Gzip.of(layer("Point", "[1,2]", "").getBytes(UTF_8));
        MapSources.write(sources.resolve("isle/geojson/tree.geojson.gz"), Arrays.copyOf(whole, whole.length / 2));

        assertThat(refusal(sources.resolve("isle"))).contains("tree.geojson.gz", "cut short");

        write("isle/geojson/tree.geojson.gz", layer("point", "[1,2]", ""));
        assertThat(refusal(sources.resolve("isle"))).contains("tree.geojson.gz", "feature 1 has the type \"point\"");
        assertThat(refusal(write("isle_height.json", ""))).contains("it is empty");
    }

    @Test
    void anOldExportsOutlineOfARoadBecomesItsCentreLine() throws IOException {
        Geometry road = Shapes.line(
                new Coordinate[] {new Coordinate(100, 100), new Coordinate(400, 120), new Coordinate(380, 300)});
        List<double[]> ring = Arrays.stream(road.buffer(3).getCoordinates())
                .map(at -> new double[] {at.x, at.y})
                .toList();
        write("Isle/geojson/roads/road.geojson.gz", layer("Polygon", new String(Json.bytes(List.of(ring)), UTF_8), ""));
        Terrain terrain = add(sources.resolve("Isle"));

        Way way = terrain.features().roads().get(0);
        Geometry found = Shapes.line(IntStream.range(0, way.size())
                .mapToObj(at -> new Coordinate(way.east(at), way.north(at)))
                .toArray(Coordinate[]::new));
        assertThat(way.width()).isEqualTo(6);
        assertThat(road.buffer(3).covers(found)).isTrue();
        assertThat(found.getLength()).isCloseTo(road.getLength(), within(4.0));
        assertThat(terrain.heights()).isNull();
    }

    /** The roads' heights were measured apart from the grids. */
    @ParameterizedTest
    @CsvSource({
        "takistan, 1.5, 5.2, false",
        "lythium, 0.9, 3.8, false",
        "napf, 1.4, 4.9, true",
        "malden, 0.7, 2.6, true"
    })
    void realHeightsMeetTheirRoads(String world, double median, double ninthDecile, boolean hasSea) throws IOException {
        Terrain terrain = add(Shared.file("data/terrain/" + world + "/" + world + "-100m.asc"));
        String points;
        try (InputStream in = new GZIPInputStream(
                Files.newInputStream(Shared.file("data/terrain/" + world + "/road-heights.xyz.gz")))) {
            points = new String(in.readAllBytes(), UTF_8);
        }
        double[] errors = points.lines()
                .map(line -> Arrays.stream(line.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .mapToDouble(point -> Math.abs(terrain.heights().at(point[0], point[1]) - point[2]))
                .sorted()
                .toArray();

        assertThat(errors[errors.length / 2]).isLessThan(median);
        assertThat(errors[errors.length * 9 / 10]).isLessThan(ninthDecile);
        assertThat(terrain.about().seaLevel() != null).isEqualTo(hasSea);
    }

    @Test
    void aRealOldExportHasItsHousesAndNames() throws IOException {
        Terrain stratis = add(Shared.file("data/terrain/grad_meh/Stratis"));

        assertThat(stratis.features().buildings()).hasSize(3_823);
        assertThat(stratis.features().roads()).hasSize(76);
        assertThat(stratis.about().places()).extracting(PlaceName::name).contains("Agia Marina");
        assertThat(stratis.about().grid()).isEqualTo(GridSystem.USUAL);
    }
}
