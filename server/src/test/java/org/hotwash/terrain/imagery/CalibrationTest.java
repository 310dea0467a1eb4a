package org.hotwash.terrain.imagery;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.PmTiles;
import org.hotwash.terrain.TileKey;
import org.hotwash.terrain.atlas.MapEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each layout's tiles are made by its maker's arithmetic, which knows nothing of ours. */
class CalibrationTest extends WithMaps {
    private static final int SIDE = 256;

    private void paintOcap(Marks marks, Path folder, double imageSize, double multiplier, int maxZoom, int zoom)
            throws IOException {
        double shrink = Math.pow(2, maxZoom - zoom);
        marks.paintTiles(
                SIDE,
                (east, north) ->
                        new Point2D.Double(east * multiplier / shrink, (imageSize - north * multiplier) / shrink),
                (x, y, tile) -> {
                    if (Math.min(x, y) >= 0 && Math.max(x, y) * SIDE < imageSize / shrink) {
                        MapSources.image(folder.resolve(zoom + "/" + x + "/" + y + ".png"), tile);
                    }
                });
    }

    @ParameterizedTest
    @CsvSource({"30721, 16384, 0.533315972787344, 6", "20480, 20480, 1, 7", "6154, 10240, 1.6, 6"})
    void ocapFolder(int worldSize, int imageSize, double multiplier, int maxZoom) throws IOException {
        Marks marks = new Marks(Bounds.square(worldSize), worldSize / 25.0);
        MapSources.write(
                sources.resolve("isle/map.json"),
                Json.bytes(Map.of(
                        "worldSize", worldSize, "imageSize", imageSize, "multiplier", multiplier, "maxZoom", maxZoom)));
        for (int zoom = 0; zoom <= maxZoom; zoom++) {
            paintOcap(marks, sources.resolve("isle"), imageSize, multiplier, maxZoom, zoom);
        }
        marks.assertFoundAtEveryZoom(add(sources.resolve("isle")), maxZoom + 1);
    }

    @Test
    void missingZoomsAreScaledFromThoseThatExist() throws IOException {
        Marks marks = new Marks(Bounds.square(8192), 400);
        MapSources.json(sources.resolve("isle/map.json"), "{'worldSize':8192,'multiplier':2}");
        paintOcap(marks, sources.resolve("isle"), 16_384, 2, 6, 1);
        MapSources.image(sources.resolve("isle/3/2/5.png"), MapSources.plain(SIDE, SIDE));

        ImageryMap map = add(sources.resolve("isle"));

        assertThat(map.info().pyramid().maxZoom()).isEqualTo(3);
        marks.assertFoundScaled(map, 5, Marks.RADIUS / 2.0);
        assertThat(map.tile(3, 9, 0, BaseMap.Look.PLAIN)).isEmpty();
    }

    @Test
    void pmtiles() throws IOException {
        Marks marks = new Marks(Bounds.square(30_720), 1_200);
        Map<TileKey, byte[]> tiles = new HashMap<>();
        for (int zoom : List.of(9, 10, 11, 12, 13, 14, 15, 16, 17)) {
            double globe = Math.scalb((double) SIDE, zoom);
            marks.paintTiles(
                    SIDE,
                    (east, north) -> new Point2D.Double(
                            (east / 111_320 + 180) / 360 * globe,
                            (1 - Math.log(Math.tan(Math.PI / 4 + Math.toRadians(north / 111_320) / 2)) / Math.PI)
                                    / 2
                                    * globe),
                    (x, y, tile) ->
                            tiles.put(new TileKey(zoom, x, y), Images.png(tile).bytes()));
        }
        MapSources.json(sources.resolve("isle/map.json"), "{'name':'isle','worldSize':30720,'maplibre':true}");
        MapSources.json(
                sources.resolve("isle/meta.json"),
                "{'worldName':'isle','displayName':'The Isle','author':'Its maker'}");
        MapSources.write(sources.resolve("isle/tiles/features.pmtiles"), new byte[0]);
        Path archive = MapSources.write(
                sources.resolve("isle/tiles/satellite.pmtiles"), MapSources.pmtiles(tiles, 30_720 / 111_320.0));

        ImageryMap map = add(sources.resolve("isle"));

        marks.assertFoundAtEveryZoom(map, 8);
        assertThat(map.info()).extracting("id", "name", "attribution").containsExactly("isle", "The Isle", "Its maker");
        assertThat(MapEntry.of(map).warnings()).isEmpty();
        ImageryMap alone = add(Files.move(archive, sources.resolve("Tanoa.pmtiles")));
        assertThat(alone.about().worlds()).containsExactly("tanoa");
        assertThat(alone.info().pyramid()).isEqualTo(map.info().pyramid());
    }

    @Test
    void pmtilesIdsAreThoseOfTheSpecification() throws IOException {
        assertThat(List.of(
                        PmTiles.keyOf(0),
                        PmTiles.keyOf(2),
                        PmTiles.keyOf(4),
                        PmTiles.keyOf(5),
                        PmTiles.keyOf(19_078_479)))
                .containsExactly(
                        new TileKey(0, 0, 0),
                        new TileKey(1, 0, 1),
                        new TileKey(1, 1, 0),
                        new TileKey(2, 0, 0),
                        new TileKey(12, 3423, 1763));
    }

    @ParameterizedTest
    @CsvSource({
        "isle.png, 1024, 1024, 4096, 4096, 4096",
        "isle.jpg, 900, 530, 2700, 1590, 2700",
        "isle.webp, 300, 600, 600, 1200, 600",
        "isle.png, 600, 600, 3000, 3600, 3000x3600"
    })
    void oneImage(String name, int width, int height, int across, int deep, String size) throws IOException {
        Marks marks = new Marks(new Bounds(0, 0, across, deep), 30.0 * across / width);

        ImageryMap map = add(MapSources.image(sources.resolve(name), marks.picture(width, height, 12)), "--size", size);

        assertThat(map.info().pyramid().maxZoom()).isEqualTo(2);
        assertThat(map.info().bounds()).isEqualTo(marks.ground());
        marks.assertFoundScaled(map, 4, 3);
        assertThat(MapEntry.of(map).warnings()).hasSize(size.contains("x") ? 1 : 0);
    }

    /** EnfusionMapMaker's own tiles are 543 pixels wide, and its viewer shows them as 256. */
    @ParameterizedTest
    @CsvSource({"Arland/LODS, /tile.jpg, 543, 4096, arland", "Eden/tiles, .jpg, 256, 12800, everon"})
    void levelsOfDetailFromTheSouth(String folder, String ending, int side, int size, String world) throws IOException {
        Marks marks = new Marks(Bounds.square(size), 30);
        for (int level : List.of(0, 1, 2, 3, 4, 5)) {
            double scale = Math.pow(2, 5 - level) / 12.501 * side / SIDE;
            marks.paintTiles(
                    side,
                    (east, north) -> new Point2D.Double((east + 50) * scale, -(north + 50) * scale),
                    (x, y, tile) -> {
                        if (x >= 0 && y < 0) {
                            MapSources.image(
                                    sources.resolve(folder + "/" + level + "/" + x + "/" + -(y + 1) + ending), tile);
                        }
                    });
        }

        ImageryMap map = add(sources.resolve(folder).getParent());

        marks.assertFoundAtEveryZoom(map, 6);
        assertThat(map.about())
                .extracting("worlds", "game", "warnings")
                .containsExactly(List.of(world), "reforger", List.of());
    }

    private void listPadded(int size, String transform) throws IOException {
        MapSources.json(
                sources.resolve("all_arma_maps.json"),
                "[{'dir':'other_sat'},{'name':'The Isle','dir':'kolguev_sat','size':[" + size + "," + size + "],"
                        + transform + "}]");
    }

    private Path padded(int zoom, int x, int y) {
        return sources.resolve("tiles/kolguev_sat/" + zoom + "/" + x + "/" + y + ".webp");
    }

    @Test
    void paddedTilesWithTheirScaleOffsetAndCorrection() throws IOException {
        Marks marks = new Marks(Bounds.square(12_800), 400);
        listPadded(
                12_800,
                "'earth_correction':true,'coordinate_transform':{'lng':{'cof':50.78,'offset':-1},'lat':{'cof':-50.78,'offset':-255}}");
        // The viewer adds (size / 2 - metres) / size * 100 to what the transform gives.
        DoubleUnaryOperator uncorrected = metres -> (metres - 50) / (1 - 100 / 12_800.0);
        for (int zoom : List.of(0, 1, 2, 3, 4, 5, 6, 7)) {
            marks.paintTiles(
                    SIDE,
                    (east, north) -> new Point2D.Double(
                            Math.scalb(uncorrected.applyAsDouble(east) / 50.78 + 1, zoom),
                            Math.scalb(uncorrected.applyAsDouble(north) / -50.78 + 255, zoom)),
                    (x, y, tile) -> MapSources.image(padded(zoom, x, y), tile));
        }

        ImageryMap map = add(sources.resolve("tiles/kolguev_sat"));

        marks.assertFoundAtEveryZoom(map, 8);
        assertThat(map.about())
                .extracting("worlds", "info.name", "warnings")
                .containsExactly(List.of("kolguyev"), "The Isle", List.of());
    }

    /** Pads with black to 1,024 pixels, which is zoom 2. */
    private void cutPadded(BufferedImage picture) throws IOException {
        for (int tile = 0; tile < 16; tile++) {
            BufferedImage part = Images.blank(SIDE, SIDE, false);
            part.createGraphics().drawImage(picture, -(tile % 4) * SIDE, -(tile / 4) * SIDE, null);
            MapSources.image(padded(2, tile % 4, tile / 4), part);
        }
    }

    @Test
    void paddedTilesWhoseAxesHaveDifferentScales() throws IOException {
        Marks marks = new Marks(Bounds.square(3_900), 200);
        listPadded(4_095, "'coordinate_transform':{'lng':{'cof':15.39,'offset':0},'lat':{'cof':-15.12,'offset':-261}}");
        cutPadded(marks.paint(
                1024, 1024, (east, north) -> new Point2D.Double(4 * east / 15.39, 4 * (north / -15.12 + 261)), 12));

        ImageryMap map = add(sources);

        marks.assertFoundScaled(map, 3, 3);
        assertThat(MapEntry.of(map).warnings()).singleElement().asString().contains("4,095 by 4,095 m", "3,946 m");
    }

    @Test
    void paddedTilesWithoutTheirListAreMeasured() throws IOException {
        Marks marks = new Marks(new Bounds(0, 0, 4_000, 3_000), 150);
        cutPadded(marks.picture(800, 600, 12));
        assertThat(refusal(sources)).contains("all_arma_maps.json", "--size");

        ImageryMap map = add(sources, "--size", "4000");

        assertThat(map.info().bounds()).isEqualTo(marks.ground());
        marks.assertFoundScaled(map, 3, 3);
    }
}
