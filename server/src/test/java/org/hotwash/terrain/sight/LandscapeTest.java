package org.hotwash.terrain.sight;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.sight.Landscape.Eye;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The player's tests read the same file. */
class LandscapeTest {
    private final JsonNode shared = Json.MAPPER.readTree(LandscapeTest.class.getResourceAsStream("/sight-lines.json"));

    LandscapeTest() throws IOException {}

    @ParameterizedTest
    @CsvSource({"fine, 1", "coarse, 10"})
    void seesWhatThePlayerSees(String ground, int stretch) {
        Landscape land = landscape(stretch);
        List<Eye> eyes = Arrays.stream(read("eyes", double[][].class))
                .map(eye -> new Eye(eye[0] * stretch, eye[1] * stretch, eye[2]))
                .toList();

        assertThat(eyes.stream()
                        .map(from -> eyes.stream()
                                .map(to -> switch (land.look(from, to)) {
                                    case SEEN -> ".";
                                    case UNSURE -> "?";
                                    case HIDDEN -> "#";
                                })
                                .collect(Collectors.joining())))
                .containsExactly(read(ground, String[].class));
    }

    @Test
    void drawsTurnedBuildingsAndWoodsAsSquares() {
        assertThat(landscape(1).obstacles().orElseThrow().runs(0, 0)).containsExactly(read("cover", Integer[].class));
        assertThat(landscape(10).obstacles()).isEmpty();
    }

    private <T> T read(String key, Class<T> type) {
        return Json.MAPPER.convertValue(shared.get(key), type);
    }

    private Landscape landscape(int stretch) {
        Integer[][] rows = read("heights", Integer[][].class);
        Raster heights = Raster.blank(new Raster.Lattice(0, 0, 10 * stretch, rows.length, rows.length));
        for (int index = 0; index < heights.values().length; index++) {
            Integer decimetres = rows[index / rows.length][index % rows.length];
            heights.values()[index] = decimetres == null ? Float.NaN : decimetres * stretch / 10f;
        }
        Raster trees = Raster.blank(new Raster.Lattice(0, 0, 4, 81, 81));
        int[] box = read("trees", int[].class);
        for (int row = box[1]; row <= box[3]; row++) {
            Arrays.fill(trees.values(), 81 * row + box[0], 81 * row + box[2] + 1, 100);
        }
        List<Building> buildings = Arrays.stream(read("buildings", Double[][].class))
                .map(each -> new Building(each[0], each[1], each[2], each[3], each[4], each[5]))
                .toList();
        Terrain.About about = new Terrain.About(
                "hills",
                "",
                "hills",
                heights.lattice().extent(),
                read("seaLevel", Double.class),
                null,
                List.of(),
                Instant.EPOCH);
        return Landscape.of(new Terrain(
                        about,
                        heights,
                        Raster.NOTHING,
                        stretch == 1 ? trees : Raster.NOTHING,
                        new Terrain.Features(List.of(), List.of(), stretch == 1 ? buildings : List.of())))
                .orElseThrow();
    }
}
