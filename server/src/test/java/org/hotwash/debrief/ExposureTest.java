package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.hotwash.debrief.SquadStory.InView;
import org.hotwash.mission.Life;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.atlas.Atlas;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Alpha walks east over a plain, 300 m south of Red. A bank lies between them until 1,000 m east. */
class ExposureTest {
    @TempDir
    Path folder;

    private Scene scene;

    @BeforeEach
    void deploy() {
        scene = new Scene(folder).squad("WEST Alpha", 1, 4, 700, 1_000).squad("EAST Red", 51, 1, 1_000, 1_300);
        scene.places.add(new PlaceName("Ford", "village", 1_200, 1_000));
    }

    @Test
    void aSquadThatLeavesDeadGroundAndLosesPeopleIsAFinding() throws IOException {
        scene.ground = ground(10, Instant.EPOCH);
        Analysis analysis = walk();

        assertThat(stretchesOf(analysis).stream().filter(InView::sure))
                .singleElement()
                .satisfies(stretch -> {
                    assertThat(stretch.start().east()).isBetween(1_000, 1_040);
                    assertThat(stretch.end().east()).isBetween(1_185, 1_215);
                    assertThat(stretch.enemy()).isEqualTo(new GroundPoint(1_000, 1_300));
                });
        assertThat(crossings(analysis))
                .singleElement()
                .asString()
                .matches(
                        "BLUFOR Alpha lost 2 to the enemy at Ford, on a move of (180|190|200) m that .* 300 m to the north.");
    }

    @Test
    void coarseGroundCannotTellAndGivesNoFinding() throws IOException {
        scene.ground = ground(100, Instant.EPOCH);
        Analysis analysis = walk();

        assertThat(stretchesOf(analysis)).isNotEmpty().noneMatch(InView::sure);
        assertThat(crossings(analysis)).isEmpty();
    }

    @Test
    void anUnconsciousEnemySeesNothing() throws IOException {
        scene.ground = ground(10, Instant.EPOCH);
        scene.until(5).turns(51, Life.UNCONSCIOUS);

        assertThat(stretchesOf(walk())).isEmpty();
    }

    @Test
    void withoutHeightsItIsUnknown() throws IOException {
        assertThat(stretchesOf(walk())).isNull();
    }

    @Test
    void aChangedMapChangesTheDebriefsKey() throws IOException {
        Gazetteer before = Gazetteer.EMPTY.on(ground(100, Instant.EPOCH));
        Gazetteer same = Gazetteer.EMPTY.on(ground(100, Instant.EPOCH));
        Gazetteer after = Gazetteer.EMPTY.on(ground(10, Instant.ofEpochSecond(1)));

        assertThat(before.toString()).isEqualTo(same.toString()).isNotEqualTo(after.toString());
    }

    private Analysis walk() throws IOException {
        for (int second = 10; second <= 260; second++) {
            scene.until(second);
            for (int id = 1; id <= 4; id++) {
                scene.at(id, 675 + 5 * id + 2 * second, 1_000);
            }
        }
        return scene.until(265).kills(51, 1, 2).until(300).analyse(false);
    }

    private static List<InView> stretchesOf(Analysis analysis) {
        return analysis.squads().stream()
                .filter(squad -> squad.name().equals("Alpha"))
                .findFirst()
                .orElseThrow()
                .inView();
    }

    private static List<String> crossings(Analysis analysis) {
        FindingTruth.check(analysis.debrief());
        return analysis.debrief().findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.CROSSED_IN_VIEW)
                .map(finding -> finding.summary().toString())
                .toList();
    }

    private MappedGround ground(int step, Instant surveyedAt) throws IOException {
        Raster.Lattice lattice = new Raster.Lattice(0, 0, step, 2_000 / step + 1, 2_000 / step + 1);
        Raster heights = Raster.blank(lattice);
        for (int column = 0; lattice.east(column) <= 1_000; column++) {
            heights.values()[1_100 / step * lattice.columns() + column] = 20;
        }
        Terrain.About about = new Terrain.About(
                "0123456789abcdef",
                "",
                "plain",
                lattice.extent(),
                null,
                new GridSystem(0, 0, false),
                List.of(),
                surveyedAt);
        Atlas atlas = new Atlas(folder.resolve("maps"));
        atlas.terrains()
                .save(new Terrain(
                        about,
                        heights,
                        Raster.NOTHING,
                        Raster.NOTHING,
                        new Terrain.Features(List.of(), List.of(), List.of())));
        return new MappedGround(atlas, about);
    }
}
