package org.hotwash.terrain.topo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.Way;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What imported ground has and a survey does not: gaps, coarse heights, and roads of a known kind. */
class ImportedGroundTest {
    private static final Palette PALETTE = Palette.LIGHT;

    @TempDir
    Path folder;

    private static GroundParts parts() {
        return new GroundParts("a test", "", Bounds.square(2048));
    }

    private Terrain stored(GroundParts parts) throws IOException {
        Terrains terrains = new Terrains(folder);
        return terrains.read(terrains.add("valley", "", parts));
    }

    /** The south-west corner, at a metre a pixel. */
    private BufferedImage drawn(GroundParts parts) throws IOException {
        return new TopoRenderer(stored(parts)).draw(Bounds.square(256), BaseMap.Look.PLAIN);
    }

    private static int colourAt(BufferedImage tile, int east, int north) {
        return tile.getRGB(east, 255 - north) & 0xFFFFFF;
    }

    private static Raster level(double step, int points, float height) {
        Raster ground = Raster.blank(new Raster.Lattice(0, 0, step, points, points));
        Arrays.fill(ground.values(), height);
        return ground;
    }

    @Test
    void groundWithoutHeightsIsPlain() throws IOException {
        BufferedImage tile = drawn(parts().seaLevel(0.0).buildings(List.of(new Building(900, 900, 9, 9, 0))));
        assertThat(Arrays.stream(Images.pixels(tile))
                        .map(pixel -> pixel & 0xFFFFFF)
                        .distinct())
                .containsExactly(PALETTE.lowland());
    }

    @Test
    void theSeaEndsWhereTheHeightsDo() throws IOException {
        Raster bed = level(4, 33, -50);
        bed.values()[16 * 33 + 16] = Float.NaN;
        BufferedImage tile = drawn(parts().heights(bed).seaLevel(0.0));
        assertThat(colourAt(tile, 120, 120)).isEqualTo(PALETTE.depths());
        assertThat(List.of(colourAt(tile, 64, 64), colourAt(tile, 140, 60), colourAt(tile, 60, 140)))
                .containsOnly(PALETTE.lowland());
    }

    @Test
    void coarseHeightsKeepTheirRidgesAndGetNoFineContours() throws IOException {
        Raster ground = level(100, 21, 200);
        for (int row = 0; row < 21; row++) {
            ground.values()[row * 21 + 10] = 260;
        }
        Terrain terrain = stored(parts().heights(ground));
        GroundPainter painter = new GroundPainter(terrain);
        assertThat(painter.interval(0.25)).isEqualTo(10);
        List<ContourLabel> labels =
                painter.paint(new TileCanvas(872, 1128, 1, 256, 1), PALETTE, new int[256 * 256], label -> true);
        assertThat(labels).extracting(ContourLabel::metres).contains(250);
    }

    @Test
    void aRoadsKindCountsBeforeItsWidth() throws IOException {
        BufferedImage tile = drawn(parts().roads(List.of(
                new Way(10, new double[] {0, 30, 256, 30}, "track"),
                new Way(10, new double[] {0, 60, 256, 60}, "road"),
                new Way(5, new double[] {0, 90, 256, 90}, "main"),
                new Way(40, new double[] {50, 150, 200, 150}, "runway"))));
        assertThat(List.of(30, 60, 90, 150).stream().map(north -> colourAt(tile, 100, north)))
                .containsExactly(PALETTE.dirt(), PALETTE.lane(), PALETTE.mainRoad(), PALETTE.runway());
        assertThat(colourAt(tile, 205, 150)).as("past the runway's square end").isEqualTo(PALETTE.lowland());
    }

    @Test
    void tracksShowFromAfarOnlyWhereTheyAreTheRoads() throws IOException {
        Way track = new Way(10, new double[] {0, 1000, 2000, 1000}, "track");
        Way road = new Way(10, new double[] {0, 200, 2000, 200}, "road");
        for (List<Way> roads : List.of(List.of(track), List.of(track, road))) {
            BufferedImage tile =
                    new TopoRenderer(stored(parts().roads(roads))).draw(Bounds.square(4096), BaseMap.Look.PLAIN);
            assertThat(colourAt(tile, 2, 62) != PALETTE.lowland()).isEqualTo(roads.size() == 1);
        }
    }

    @Test
    void aLargeFootprintHidesNeitherAHouseNorAStreet() throws IOException {
        BufferedImage tile =
                drawn(parts().buildings(List.of(new Building(100, 100, 10, 10, 0), new Building(100, 100, 60, 60, 0)))
                        .roads(List.of(new Way(6, new double[] {0, 120, 256, 120}, "road"))));
        assertThat(colourAt(tile, 105, 100) & 0xFF).isCloseTo(PALETTE.wall() & 0xFF, within(20));
        assertThat(colourAt(tile, 100, 120)).isEqualTo(PALETTE.lane());
    }
}
