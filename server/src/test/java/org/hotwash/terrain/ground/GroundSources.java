package org.hotwash.terrain.ground;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.PmTiles;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.TileKey;
import org.hotwash.terrain.imagery.MapSources;

/** Writes ground in other tools' formats. */
public final class GroundSources {
    /** A slope that no flip or swap of the axes leaves alike. */
    public static final DoubleBinaryOperator SLOPE = (east, north) -> 20 + east / 10 + north / 50;

    public static final int ZOOM = 15;
    private static final int EXTENT = 4_096;

    private GroundSources() {}

    /** The rows of an ESRI grid of 8 by 8 points, 100 m apart, whose south-western one lies this far from the origin each way. */
    public static String rows(double first, DoubleBinaryOperator ground) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < 64; index++) {
            text.append(ground.applyAsDouble(first + index % 8 * 100, first + (7 - (index >> 3)) * 100));
            text.append(index % 8 == 7 ? '\n' : ' ');
        }
        return text.toString();
    }

    public static String ascii(DoubleBinaryOperator ground) {
        return "ncols 8\nnrows 8\nxllcorner 0\nyllcorner 0\ncellsize 100\nNODATA_value -9999\n" + rows(50, ground);
    }

    public static String meta(String world, int offsetY, int stepY) {
        return ("{'worldName':'%s','displayName':'The Isle','author':'A. Maker','worldSize':800,'gridOffsetX':0,'gridOffsetY':%d,"
                        + "'grids':[{'formatX':'000','formatY':'000','stepX':100,'stepY':%d}]}")
                .formatted(world, offsetY, stepY)
                .replace('\'', '"');
    }

    /** One feature, with single quotes for double ones. */
    public static String layer(String type, String coordinates, String properties) {
        return "[{'type':'Feature','geometry':{'type':'%s','coordinates':%s},'properties':{%s}}]"
                .formatted(type, coordinates, properties)
                .replace('\'', '"');
    }

    /** Two tiles wide, as OCAP2's maker writes them. Blending takes each channel apart from the next pixel's, as its resampling does. */
    public static byte[] heightTiles(DoubleBinaryOperator ground, boolean blended) throws IOException {
        Pyramid globe = PmTiles.globe(256);
        double pixel = globe.metresPerPixel(ZOOM);
        Map<TileKey, byte[]> tiles = new HashMap<>();
        for (Pyramid.Cell cell : globe.over(Bounds.square(2_000), Bounds.square(2_000), ZOOM)) {
            Bounds square = globe.tile(ZOOM, cell.x(), cell.y());
            BufferedImage picture = Images.blank(256, 256, false);
            Arrays.setAll(Images.pixels(picture), index -> {
                double east = square.west() + index % 256 * pixel;
                double north = square.north() - ((index >> 8) + 1) * pixel;
                double aside = blended ? pixel / 2 : 0;
                int left = (int) Math.round((ground.applyAsDouble(east - aside, north) + 10_000) * 10);
                int right = (int) Math.round((ground.applyAsDouble(east + aside, north) + 10_000) * 10);
                return ((left >> 8) + (right >> 8)) / 2 * 256 + ((left & 0xff) + (right & 0xff)) / 2;
            });
            tiles.put(new TileKey(ZOOM, cell.x(), cell.y()), Images.png(picture).bytes());
        }
        return MapSources.pmtiles(tiles, 2_000 / 111_320.0);
    }

    /** A house of 10 by 20 m and a road over the first tiles' edge, both in both tiles, and the village Anse at 300, 400. */
    public static byte[] featureTiles() throws IOException {
        Pyramid globe = PmTiles.globe(1);
        Map<TileKey, byte[]> tiles = new HashMap<>();
        for (Pyramid.Cell cell : globe.over(new Bounds(0, 0, 2_000, 500), Bounds.square(2_000), ZOOM)) {
            Bounds square = globe.tile(ZOOM, cell.x(), cell.y());
            ByteWriter tile = new ByteWriter();
            field(tile, 3, vectors("house", 3, "height", "7.5", square, 1215, 100, 1215, 120, 1225, 120, 1225, 100));
            field(tile, 3, vectors("main_road", 2, "width", "12", square, 1000, 200, 1400, 200));
            field(tile, 3, vectors("namevillage", 1, "name", "Anse", square, 300, 400));
            tiles.put(new TileKey(ZOOM, cell.x(), cell.y()), tile.toArray());
        }
        byte[] archive = MapSources.pmtiles(tiles, 2_000 / 111_320.0);
        int tileType = 99;
        archive[tileType] = 1;
        return archive;
    }

    private static byte[] vectors(String name, int type, String key, String value, Bounds square, double... points) {
        ByteWriter commands = new ByteWriter();
        long x = 0;
        long y = 0;
        for (int index = 0; index < points.length; index += 2) {
            long across = Math.round((points[index] - square.west()) / square.width() * EXTENT) - x;
            long down = Math.round((square.north() - points[index + 1]) / square.width() * EXTENT) - y;
            commands.unsigned(index == 0 ? 9 : 10).signed(across).signed(down);
            x += across;
            y += down;
        }
        ByteWriter feature = field(new ByteWriter().unsigned(3 << 3).unsigned(type), 2, new byte[2]);
        ByteWriter layer = field(new ByteWriter(), 1, name.getBytes(UTF_8));
        field(layer, 2, field(feature, 4, commands.toArray()).toArray());
        field(layer, 3, key.getBytes(UTF_8));
        return field(layer, 4, field(new ByteWriter(), 1, value.getBytes(UTF_8)).toArray())
                .toArray();
    }

    private static ByteWriter field(ByteWriter message, int number, byte[] content) {
        return message.unsigned(number << 3 | 2).unsigned(content.length).raw(content);
    }

    /** For the fuzzer. */
    public static Path everyKindZipped(Path scratch) throws IOException {
        return MapSources.zip(
                scratch.resolve("ground.zip"),
                Map.of(
                        "a/meta.json", meta("isle", 800, -100).getBytes(UTF_8),
                        "a/dem.asc", ascii(SLOPE).getBytes(UTF_8),
                        "a/geojson/house.geojson",
                                layer("Polygon", "[[[0,0],[9,0],[9,5],[0,5]]]", "'height':4")
                                        .getBytes(UTF_8),
                        "a/geojson/forest.geojson",
                                layer("MultiPolygon", "[[[[0,0],[90,0],[90,50]]]]", "")
                                        .getBytes(UTF_8),
                        "a/geojson/roads/road.geojson",
                                layer("Polygon", "[[[0,0],[90,0],[93,3],[90,6],[0,6],[-3,3]]]", "")
                                        .getBytes(UTF_8),
                        "b/features.pmtiles", featureTiles(),
                        "c_height.json", "[[\"1\",2],[3,null]]".getBytes(UTF_8)));
    }
}
