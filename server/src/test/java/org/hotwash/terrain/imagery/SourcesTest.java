package org.hotwash.terrain.imagery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.messages.Wording;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.TileKey;
import org.hotwash.terrain.atlas.MapEntry;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest extends WithMaps {
    private static final byte[] FIGURES = "{\"worldName\":\"Isle\",\"imageSize\":256,\"maxZoom\":0}".getBytes(UTF_8);

    private static byte[] tile() throws IOException {
        return Images.png(MapSources.plain(256, 256)).bytes();
    }

    @Test
    void aWarningThatTheFirstReleaseStoredAsEnglishStillShows() throws IOException {
        MapWarning stored = Json.MAPPER.readValue("\"It's {stretched}.\"", MapWarning.class);
        assertThat(Wording.ENGLISH.text(stored.id(), stored.arguments())).isEqualTo("It's {stretched}.");
    }

    @Test
    void everyRealMapJsonIsReadAndItsDisagreementsAreNamed() throws IOException {
        for (Path file : DurableFiles.list(Shared.file("data/maps/map-json"), "*.json")) {
            Path folder = MapSources.ocapMap(
                    sources.resolve(file.getFileName().toString().replace(".json", "")));
            Files.write(folder.resolve("map.json"), Files.readAllBytes(file));
        }

        add(sources);

        assertThat(imagery.all()).hasSize(13);
        Map<String, String> warnings = imagery.all().stream()
                .filter(map -> !MapEntry.of(map).warnings().isEmpty())
                .collect(Collectors.toMap(
                        map -> map.info().id(),
                        map -> MapEntry.of(map).warnings().toString()));
        assertThat(warnings).containsOnlyKeys("bozoum", "egl_laghisola", "fapovo", "kunduz");
        assertThat(warnings.get("kunduz"))
                .contains("worldSize is 5,120", "imageSize 16,384 at multiplier 1 covers 16,384 m");
        assertThat(warnings.get("fapovo")).contains("maxZoom is 8", "32,768 is reached at zoom 7");
        assertThat(imagery.of("btrx_sngt").get(0).info().attribution()).isEqualTo("Buitrex");
        assertThat(imagery.of("baranowwinter").get(0).info().name()).isEqualTo("WW2: [Winter] Баранув, Польша 1944");
        ImageryMap mended = add(sources.resolve("kunduz"), "--size", "5120");
        assertThat(mended.info().pyramid()).isEqualTo(new Pyramid(0, 5120, 20, 256, 0));
        assertThat(mended.about().warnings()).isEmpty();
    }

    @Test
    void theRealAltisKeepsItsTilesAsTheyAre() throws IOException {
        Path altis = Shared.file("data/maps/Altis");

        ImageryMap map = add(altis);

        assertThat(MapEntry.of(map).warnings()).isEmpty();
        assertThat(map.info().pyramid().metresPerPixel()).isCloseTo(30_721 / 256.0, within(1e-6));
        assertThat(map.tile(3, 5, 2, BaseMap.Look.PLAIN).orElseThrow().bytes())
                .isEqualTo(Files.readAllBytes(altis.resolve("3/5/2.png")));
    }

    @Test
    void aFolderOfMapsGivesEachTileSetAndOneFaultStopsNothing() throws IOException {
        Path isle = MapSources.ocapMap(sources.resolve("Isle_Winter"));
        Files.writeString(
                isle.resolve("map.json"),
                "{\"name\":\"Île\",\"worldname\":\"Isle\",\"imageSize\":\"512\",\"maxZoom\":1,\"attribution\":\"<a href='x'>A &amp; B&#33;</a><br>2 < 3\",}",
                StandardCharsets.UTF_16);
        MapSources.write(isle.resolve("topoDark/0/0/0.png"), tile());
        MapSources.write(isle.resolve("1/0/0.png"), Arrays.copyOf(tile(), 60));
        MapSources.image(isle.resolve("1/1/0.png"), MapSources.plain(512, 512));
        MapSources.json(MapSources.ocapMap(sources.resolve("broken")).resolve("map.json"), "{'multiplier':0}");
        MapSources.json(sources.resolve("empty/map.json"), "{}");
        MapSources.zip(sources.resolve("packed.zip"), Map.of("Packed/map.json", FIGURES, "Packed/0/0/0.png", tile()));
        Files.writeString(sources.resolve("Isle_Winter.zip"), "unpacked already, and so not read");

        Cli result = run(sources);

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out().lines()).containsExactly("isle_winter", "isle_winter-topo_dark", "packed");
        assertThat(result.err())
                .contains(
                        "broken: map.json gives multiplier as 0",
                        "empty: it has a map.json, but neither tiles",
                        "left out: 1. The first is 1/0/0");
        assertThat(imagery.of("isle"))
                .extracting(map -> map.info().name())
                .containsExactly("Île", "Île (topo dark)", "Packed");
        ImageryMap map = imagery.of("isle_winter").get(0);
        assertThat(map.info().attribution()).isEqualTo("A & B! 2 < 3");
        for (int x = 0; x < 2; x++) {
            assertThat(Images.decode(map.tile(1, x, 0, BaseMap.Look.PLAIN).orElseThrow())
                            .getWidth())
                    .isEqualTo(256);
        }
        assertThat(run(sources, "--world", "one").err()).contains("it holds 4 maps");
    }

    @ParameterizedTest
    @CsvSource({
        "Arland/arland-4096.png, arland-4096, arland",
        "x/everon_sat_z7_full.png, everon-sat_z7_full, everon",
        "Takistan/map.png, takistan-map, takistan",
        "x/Isle 2.png, isle_2-image, isle_2"
    })
    void anImageFindsItsWorldByItsName(String name, String id, String world) throws IOException {
        ImageryMap map = add(MapSources.image(sources.resolve(name), MapSources.plain(8, 8)), "--size", "4096");

        assertThat(map.info().id()).isEqualTo(id);
        assertThat(map.about().worlds()).containsExactly(world);
    }

    @Test
    void aRefusalNamesTheFlagThatIsNeeded() throws IOException {
        Path image = MapSources.image(sources.resolve("maps/4096.png"), MapSources.plain(8, 8));

        assertThat(refusal(image, "--size", "4096")).contains("--world");
        assertThat(refusal(image, "--world", "isle")).contains("--size");
        assertThat(run(image, "--size", "wide").exitCode()).isEqualTo(2);
        assertThat(add(image, "--size", "4096", "--world", "$ArmaReforger:worlds/Eden/Eden.ent")
                        .about()
                        .worlds())
                .containsExactly("everon");
    }

    @Test
    void placesComeFromBesideTheSourceOrFromAFlag() throws IOException {
        Path image = MapSources.image(sources.resolve("isle.png"), MapSources.plain(8, 8));
        Path beside = MapSources.json(
                sources.resolve("places.json"),
                "[{'name':'Farm','xz':[10,20]},{'name':'Far','xz':[900,20]},{'name':'Lost'}]");
        Path other = MapSources.json(
                sources.resolve("other.json"), "{'hills':[{'name':'Top','kind':'hill','east':1,'north':2}]}");

        ImageryMap map = add(image, "--size", "100");

        assertThat(map.places()).hasSize(2).contains(new PlaceName("Farm", "village", 10, 20));
        assertThat(MapEntry.of(map).warnings().toString())
                .contains("left out: 1 of 3", "1 of 2, such as Far at 900 m east");
        assertThat(add(image, "--size", "100", "--places", other).places())
                .containsExactly(new PlaceName("Top", "hill", 1, 2));
        Files.writeString(beside, "[");
        assertThat(MapEntry.of(add(image, "--size", "100")).warnings().toString())
                .contains("places.json is not JSON");
        assertThat(run(image, "--size", "100", "--places", beside).exitCode()).isEqualTo(1);
    }

    @Test
    void aPlacesKindIsReadAsPeopleTypeItAndWhatIsLeftOutIsNamed() throws IOException {
        MapSources.json(sources.resolve("places.json"), """
                [{'name':'A','kind':' hill ','xz':[1,1]},{'name':'B','kind':'Hill.','xz':[1,1]},
                 {'name':'C','kind':'mountain','xz':[1,1]},{'name':'Lost','xz':['x',1]},{'xz':[1,1]}]""");
        ImageryMap map = add(MapSources.image(sources.resolve("isle.png"), MapSources.plain(8, 8)), "--size", "100");

        assertThat(map.places()).extracting(PlaceName::kind).containsExactly("hill", "hill", "village");
        assertThat(MapEntry.of(map).warnings().toString())
                .contains("mountain", "Lost has no position", "entry 5 has no name");
    }

    private Path save(BufferedImage picture, String format, boolean progressive) throws IOException {
        Path file = sources.resolve("isle." + format);
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam how = writer.getDefaultWriteParam();
        how.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(picture, null, null), how);
        }
        return file;
    }

    @ParameterizedTest
    @CsvSource({
        BufferedImage.TYPE_INT_ARGB + ", png, false",
        BufferedImage.TYPE_BYTE_INDEXED + ", png, false",
        BufferedImage.TYPE_BYTE_BINARY + ", png, false",
        BufferedImage.TYPE_BYTE_GRAY + ", png, false",
        BufferedImage.TYPE_INT_RGB + ", png, true",
        BufferedImage.TYPE_BYTE_GRAY + ", jpg, false",
        BufferedImage.TYPE_INT_RGB + ", jpg, true"
    })
    void anImageIsReadHoweverItWasSaved(int type, String format, boolean progressive) throws IOException {
        Marks marks = new Marks(Bounds.square(256), 20);
        BufferedImage picture = new BufferedImage(256, 256, type);
        int[] painted = Images.pixels(marks.picture(256, 256, Marks.RADIUS));
        picture.setRGB(
                0,
                0,
                256,
                256,
                Arrays.stream(painted)
                        .map(pixel -> (pixel & 0x8000) == 0 ? 0xff000000 : -1)
                        .toArray(),
                0,
                256);

        marks.assertFoundAtEveryZoom(add(save(picture, format, progressive), "--size", "256"), 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg"})
    void anImageThatIsCutShortIsRefusedAndTheEarlierMapStays(String format) throws IOException {
        Path image = save(new Marks(Bounds.square(600), 50).picture(600, 600, 20), format, false);
        ImageryMap earlier = add(image, "--size", "600");
        Files.write(image, Arrays.copyOf(Files.readAllBytes(image), (int) Files.size(image) * 2 / 3));

        assertThat(run(image, "--size", "600").err()).contains("cut short");

        assertThat(imagery.all()).containsExactly(earlier);
        assertThat(DurableFiles.list(earlier.file().getParent(), "*")).hasSize(1);
    }

    @Test
    void anImageOrATileThatClaimsToBeHugeIsRefusedByItsHeader() throws IOException {
        byte[] huge = tile();
        ByteBuffer.wrap(huge).putInt(16, 60_000).putInt(20, 60_000);
        assertThat(refusal(MapSources.write(sources.resolve("isle.png"), huge), "--size", "600"))
                .contains("number of pixels is past the limit");

        MapSources.write(MapSources.ocapMap(sources.resolve("isle")).resolve("0/0/0.png"), huge);
        assertThat(refusal(sources.resolve("isle"))).contains("its side in pixels is past the limit of 2,048");

        ByteBuffer.wrap(huge).putInt(16, 9_000).putInt(20, 9_000).put(28, (byte) 1);
        assertThat(refusal(MapSources.write(sources.resolve("isle.png"), huge), "--size", "600"))
                .contains("interlaced", "8,192");
    }

    @Test
    void aZipIsReadWithoutTrustingItsPaths() throws IOException {
        Path zip = MapSources.zip(
                sources.resolve("download (1).zip"),
                Map.of(
                        "карты\\Isle\\MAP.JSON",
                        FIGURES,
                        "карты\\Isle\\0\\0\\0.png",
                        tile(),
                        "__MACOSX/maps/Isle/map.json",
                        new byte[1],
                        "../escaped/map.json",
                        FIGURES,
                        "../escaped/0/0/0.png",
                        tile()));

        assertThat(run(zip).out().lines()).containsExactly("isle");
        assertThat(add(MapSources.zip(zip, Map.of("./map.json", FIGURES, "./0/0/0.png", tile())))
                        .about()
                        .worlds())
                .containsExactly("isle");
        assertThat(add(MapSources.zip(zip, Map.of("Arland/arland.png", tile())), "--size", "4096")
                        .info()
                        .id())
                .isEqualTo("arland-image");
        assertThat(data.resolve("maps/imagery").toFile().list()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"2000000000, the zip expands past", "100, the zip is damaged at isle.png"})
    void aZipThatExpandsTooFarOrLiesAboutItIsRefused(int claimed, String cause) throws IOException {
        Path zip = MapSources.zip(sources.resolve("isle.zip"), Map.of("isle.png", new byte[100_000]));
        byte[] bytes = Files.readAllBytes(zip);
        int entry = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer.wrap(bytes).putInt(entry + 24, Integer.reverseBytes(claimed));

        assertThat(refusal(Files.write(zip, bytes), "--size", "100")).contains(cause);
    }

    @Test
    void whatIsNoMapIsRefusedWithTheCause() throws IOException {
        Path file = sources.resolve("isle.bin");
        assertThat(refusal(file)).contains("no such file");
        assertThat(refusal(sources)).contains("it holds no map");
        assertThat(refusal(Files.write(file, new byte[0]))).contains("it is empty");
        assertThat(refusal(Files.writeString(file, "PK\3\4 and no more"))).contains("the zip is cut short");
    }

    @Test
    void badPmtilesAreRefused() throws IOException {
        Path file = sources.resolve("isle.pmtiles");
        byte[] good = MapSources.pmtiles(Map.of(new TileKey(10, 512, 511), tile()), 0.25);
        assertThat(refusal(Files.write(file, Arrays.copyOf(good, good.length - 9))))
                .contains("cut short");
        assertThat(refusal(Files.write(
                        file, ByteBuffer.wrap(good.clone()).put(99, (byte) 1).array())))
                .contains("a vector tile in it is damaged");
        assertThat(refusal(Files.write(
                        file, ByteBuffer.wrap(good.clone()).put(97, (byte) 3).array())))
                .contains("Brotli");
        assertThat(refusal(Files.write(
                        file,
                        ByteBuffer.wrap(good)
                                .putInt(102, Integer.reverseBytes(110_000_000))
                                .array())))
                .contains("longitude 11");

        byte[] endlessRun = MapSources.directory(List.of(1L, 0L, 4_000_000_000L, 1L, 1L));
        assertThat(refusal(Files.write(file, MapSources.pmtiles(endlessRun, new byte[0], new byte[1], 0.25))))
                .contains("number of tiles is past the limit of 500,000");
        byte[] loop = {1, 0, 0, 5, 1};
        byte[] ownLeaf = ByteBuffer.wrap(MapSources.pmtiles(loop, loop, new byte[0], 0.25))
                .put(97, (byte) 1)
                .array();
        assertThat(refusal(Files.write(file, ownLeaf))).contains("damaged");
    }

    @Test
    void aMapJsonThatDisagreesWithItselfIsAddedWithAWarning() throws IOException {
        Path isle = MapSources.ocapMap(sources.resolve("isle"));
        MapSources.json(isle.resolve("map.json"), "{'worldSize':300,'imageSize':512,'multiplier':1,'maxZoom':0}");

        assertThat(MapEntry.of(add(isle)).warnings().toString())
                .contains("worldSize is 300", "covers 512 m", "maxZoom is 0", "512 is reached at zoom 1");
    }
}
