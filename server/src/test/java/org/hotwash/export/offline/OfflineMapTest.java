package org.hotwash.export.offline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.Charts;
import org.hotwash.debrief.Debrief;
import org.hotwash.messages.Message;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OfflineMapTest {
    private static final Message NOTHING = Message.of("story.noLosses");

    private static final Bounds FIGHT = new Bounds(690, 490, 710, 510);

    private Atlas atlas;
    private BaseMap map;
    private String root;

    @BeforeEach
    void addSurvey(@TempDir Path folder) throws IOException {
        atlas = new Atlas(folder);
        String id = atlas.terrains()
                .add(Path.of("src/test/resources/terrains/v1-cone.zip"))
                .id();
        map = atlas.find(id).orElseThrow();
        root = "api/maps/" + id;
    }

    @Test
    void withNoRoomItStillHasTheHeightsAndTheCoarsestTile() throws IOException {
        assertThat(gather(1))
                .contains(root + "/cover/0/0")
                .filteredOn(path -> !path.contains("/cover/"))
                .containsExactly(root, root + "/heights/1/0", root + "/tiles/0/0/0", root + "/tiles/0/0/0?theme=dark");
    }

    @Test
    void withRoomAFightIsThereToAMetreAPixelAndNothingTwice() throws IOException {
        Pyramid pyramid = map.info().pyramid();
        int zoom = pyramid.zoomFor(1);
        Pyramid.Cell cell = pyramid.over(FIGHT, map.info().bounds(), zoom).get(0);
        String tile = root + "/tiles/" + zoom + "/" + cell.x() + "/" + cell.y();

        assertThat(gather(400_000)).doesNotHaveDuplicates().contains(tile, tile + "?theme=dark");
    }

    private List<String> gather(long budgetBytes) throws IOException {
        AgendaItem fight = new AgendaItem(
                "engagement-0",
                AgendaItem.Kind.ENGAGEMENT,
                1,
                true,
                NOTHING,
                NOTHING,
                0,
                0,
                0,
                null,
                FIGHT,
                null,
                null,
                List.of(),
                List.of(),
                0);
        Debrief debrief = new Debrief(
                1,
                0,
                0,
                0,
                0,
                false,
                NOTHING,
                NOTHING,
                null,
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(fight),
                List.of(),
                List.of(),
                List.of(),
                new Charts(List.of(), List.of()));
        List<String> paths = new ArrayList<>();
        new OfflineMap(map, budgetBytes, (path, mediaType, content) -> paths.add(path))
                .gather(new MapFiles(atlas), FIGHT, debrief);
        return paths;
    }
}
