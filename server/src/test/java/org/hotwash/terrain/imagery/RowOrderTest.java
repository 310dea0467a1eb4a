package org.hotwash.terrain.imagery;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.TileImages;
import org.hotwash.terrain.atlas.MapEntry;
import org.hotwash.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowOrderTest extends WithMaps {
    private static final int SIDE = 256;

    /** Cuts 1,024 by 640 pixels as gdal2tiles does, with the padding on the side that the rows count towards. */
    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true"})
    void theTilesThemselvesTellWhichWayTheirRowsCount(boolean fromSouth, boolean described) throws IOException {
        BufferedImage whole = TileImages.blank(1024, 1024);
        Graphics2D pen = whole.createGraphics();
        int top = fromSouth ? 1024 - 640 : 0;
        pen.setColor(Color.BLUE.brighter());
        pen.fillRect(0, top, 1024, 640);
        pen.setColor(Color.GREEN);
        pen.fillRect(0, top, 1024, 200);
        for (int zoom = 0; zoom <= 2; zoom++) {
            int count = 1 << zoom;
            for (int x = 0; x < count; x++) {
                for (int row = 0; row < Math.ceil(count * 640 / 1024.0); row++) {
                    BufferedImage tile = TileImages.blank(SIDE, SIDE);
                    int y = fromSouth ? count - 1 - row : row;
                    TileImages.draw(tile, whole, -x * SIDE, -y * SIDE, count * SIDE, count * SIDE);
                    MapSources.image(sources.resolve("isle/" + zoom + "/" + x + "/" + row + ".png"), tile);
                }
            }
        }
        if (described) {
            Files.writeString(sources.resolve("isle/tilemapresource.xml"), "<TileMap/>");
        }
        ImageryMap map = add(sources.resolve("isle"), "--size", "1024");

        assertThat(map.info().bounds().depth()).isEqualTo(640);
        assertThat(colourAt(map, 445)).isEqualTo(Color.GREEN);
        assertThat(colourAt(map, 435)).isEqualTo(Color.BLUE);
    }

    private static Color colourAt(ImageryMap map, int north) throws IOException {
        int pixel = (int) (map.info().pyramid().north() - north);
        byte[] tile =
                map.tile(2, 0, pixel / SIDE, BaseMap.Look.PLAIN).orElseThrow().bytes();
        return new Color(TileImages.decode(tile).getRGB(10, pixel % SIDE));
    }

    @Test
    void whereTheyCannotTheirDescriptionDoes() throws IOException {
        BufferedImage southern = MapSources.plain(SIDE, SIDE);
        for (int x = 0; x < 2; x++) {
            MapSources.image(sources.resolve("isle/1/" + x + "/0.png"), southern);
            MapSources.image(sources.resolve("isle/1/" + x + "/1.png"), southern);
        }
        Files.writeString(sources.resolve("isle/tilemapresource.xml"), "<TileMap/>");
        assertThat(MapEntry.of(add(sources.resolve("isle"), "--size", "512"))
                        .warnings()
                        .toString())
                .contains("from the south", "tilemapresource.xml");
    }

    /** It was cut by a fork of gdal2tiles that counts from the north, and writes that file all the same. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void realAltisIsNotFlipped(boolean withMapJson) throws IOException {
        Path altis = Shared.file("data/maps/Altis");
        try (Stream<Path> files = Files.walk(altis)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (withMapJson || !file.endsWith("map.json")) {
                    MapSources.write(
                            sources.resolve("altis").resolve(altis.relativize(file)), Files.readAllBytes(file));
                }
            }
        }
        ImageryMap map = add(sources.resolve("altis"), "--size", "30720");
        assertThat(map.tile(3, 1, 2, BaseMap.Look.PLAIN).orElseThrow().bytes())
                .isEqualTo(Files.readAllBytes(altis.resolve("3/1/2.png")));
    }
}
