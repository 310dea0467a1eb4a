package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.debrief.SquadStory.Encounter;
import org.hotwash.debrief.SquadStory.Leg;
import org.hotwash.debrief.SquadStory.Strength;
import org.hotwash.debrief.SquadStory.Travel;
import org.hotwash.debrief.SquadStory.Waypoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SquadStoryTest {
    private final Scene scene;

    SquadStoryTest(@TempDir Path folder) {
        scene = new Scene(folder);
    }

    @Test
    void aRouteKeepsItsHaltsAndRidesAndNeverCrossesATeleport() throws IOException {
        for (int second = 0; second < 500; second++) {
            int north = 3 * Math.min(second, 100) + 10 * Math.max(0, Math.min(second, 300) - 200);
            int east = second < 400 ? 1000 : 5000 + second;
            scene.squad("WEST Alpha", 1, 3, east - 5, north);
            if (second > 200 && second <= 300) {
                scene.vehicle(9, "Truck", "truck", east, north, 1, 2, 3);
            } else {
                scene.vehicle(9, "Truck", "truck", 1000, second > 300 ? 1300 : 300);
            }
            scene.until(second + 1);
        }

        SquadStory alpha = story("Alpha", false);

        assertThat(alpha.route())
                .extracting(Leg::travel, Leg::main, Leg::units)
                .containsExactly(
                        tuple(Travel.FOOT, true, 3),
                        tuple(Travel.VEHICLE, true, 3),
                        tuple(Travel.FOOT, true, 3),
                        tuple(Travel.FOOT, true, 3));
        assertThat(alpha.route().get(0).points())
                .extracting(Waypoint::seconds, point -> Math.round(point.north() / 10f) * 10)
                .containsExactly(tuple(0, 0), tuple(100, 300), tuple(200, 300));
        assertThat(alpha.route().get(2).points()).allMatch(point -> point.east() == 1000);
        assertThat(alpha.route().get(3).points()).allMatch(point -> point.east() > 5000);
        assertThat(alpha.strength()).containsExactly(new Strength(0, 3));
    }

    @Test
    void aTeamThatLeavesHasItsOwnLegAndARespawnDoesNotPullTheSquadAway() throws IOException {
        for (int second = 0; second < 400; second++) {
            scene.squad("WEST Alpha", 1, 4, 1000, 2 * second).squad("WEST Alpha", 5, 2, 1000 + 2 * second, 0);
            if (second < 100) {
                scene.squad("WEST Alpha", 7, 1, 1000, 2 * second);
            } else if (second == 100) {
                scene.dies(7, null);
            } else if (second == 200) {
                scene.squad("WEST Alpha", 8, 1, 9000, 9000);
            }
            scene.until(second + 1);
        }

        SquadStory alpha = story("Alpha", false);

        assertThat(alpha.route()).extracting(Leg::main, Leg::units).containsExactly(tuple(true, 7), tuple(false, 2));
        assertThat(alpha.route().get(0).points()).allMatch(point -> Math.abs(point.east() - 1000) < 60);
        List<Waypoint> team = alpha.route().get(1).points();
        assertThat(team).allMatch(point -> point.north() == 0);
        assertThat(team.get(0).east()).isLessThan(1080);
        assertThat(team.get(team.size() - 1).east()).isEqualTo(1801);
        assertThat(alpha.strength()).containsExactly(new Strength(0, 7), new Strength(100, 6), new Strength(200, 7));
    }

    @Test
    void contactsSayWithWhomAndTheRoseFromWhere() throws IOException {
        scene.squad("WEST Alpha", 1, 5, 1000, 1000)
                .squad("EAST Red", 10, 3, 1300, 1000)
                .squad("EAST Blue", 20, 3, 1000, 700);
        scene.until(100).kills(10, 1).until(110).kills(2, 3).until(120).kills(2, 11);
        scene.until(300).shoots(20, 1005, 1000).until(500).kills(20, 4).until(520);

        SquadStory alpha = story("Alpha", false);

        assertThat(alpha.contacts())
                .extracting(
                        Encounter::startSeconds,
                        this::enemiesOf,
                        Encounter::deaths,
                        Encounter::byOwnSide,
                        Encounter::kills)
                .containsExactly(
                        tuple(100.0, List.of("Red"), List.of(0, 1), 1, List.of(2)),
                        tuple(500.0, List.of("Blue"), List.of(3), 0, List.of()));
        assertThat(alpha.rose().deaths()).containsExactly(0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0);
        assertThat(requireNonNull(alpha.rose().fire()).get(8)).isGreaterThan(1);
    }

    @Test
    void withoutShotsTheFireIsUnknownAndHiddenKillsNameNoLonePlayer() throws IOException {
        scene.player(1, "Able", "WEST Sniper", 1000, 1000).squad("EAST Red", 10, 3, 1300, 1000);
        scene.until(100)
                .dies(10, 1)
                .until(110)
                .dies(11, 1)
                .until(120)
                .dies(1, 12)
                .until(130);

        assertThat(story("Sniper", false).contacts())
                .extracting(Encounter::kills)
                .containsExactly(List.of(0, 1));
        SquadStory sniper = story("Sniper", true);
        assertThat(sniper.rose().fire()).isNull();
        assertThat(sniper.contacts())
                .extracting(Encounter::startSeconds, Encounter::kills)
                .containsExactly(tuple(120.0, null));
        assertThat(story("Red", true).contacts().get(0).enemies().get(0).squad())
                .isNull();
    }

    private List<String> enemiesOf(Encounter contact) {
        List<String> names = List.of("Alpha", "Blue", "Red");
        return contact.enemies().stream()
                .map(enemy -> names.get(requireNonNull(enemy.squad())))
                .toList();
    }

    private SquadStory story(String name, boolean hideKills) throws IOException {
        return scene.analyse(hideKills).squads().stream()
                .filter(squad -> squad.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
