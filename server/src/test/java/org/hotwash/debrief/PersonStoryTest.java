package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.debrief.PersonStory.Fate;
import org.hotwash.debrief.PersonStory.Highlight;
import org.hotwash.debrief.PersonStory.Kind;
import org.hotwash.debrief.PersonStory.Moment;
import org.hotwash.debrief.SquadStory.Travel;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Life;
import org.hotwash.terrain.PlaceName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PersonStoryTest {
    private final Scene scene;

    PersonStoryTest(@TempDir Path folder) {
        scene = new Scene(folder);
        scene.places.add(new PlaceName("Bastam", "village", 1000, 2000));
    }

    @Test
    void oneLifeIsToldFromTheRideToTheShotThatEndedIt() throws IOException {
        scene.player(1, "Able", "WEST Alpha", 1000, 0).player(2, "Baker", "WEST Alpha", 1000, 0);
        scene.player(10, "Xray", "EAST Red", 1300, 2300).squad("EAST Red", 11, 2, 1000, 2457);
        for (int second = 0; second <= 200; second++) {
            scene.vehicle(9, "Ural", "truck", 1000, 10 * second, 1, 2).until(second + 1);
        }
        scene.vehicle(9, "Ural", "truck", 1000, 2000).at(1, 1000, 2000).at(2, 1005, 2000);
        scene.until(500).kills(1, 11).until(510).kills(1, 12);
        scene.until(600).kills(10, 2).until(3_725).kills(10, 1).until(3_730);

        PersonStory able = story("1", false);

        assertThat(able.headline())
                .hasToString("Able killed 2 enemies and was killed by Xray (Rifle, 424 m) at 1:02:05.");
        assertThat(able.summary())
                .hasToString("They rode 2 km north (Ural). Their longest kill was of AI 11 (Rifle, 457 m). "
                        + "They died at Bastam. The attack came from 424 m to the north-east.");
        assertThat(able.squadFate())
                .hasToString("Alpha lost 2, and had nobody left at the end. "
                        + "The last was Able, who died at 1:02:05, at Bastam.");
        assertThat(able.peakSeconds()).isEqualTo(3_725);
        assertThat(able.route()).extracting(SquadStory.Leg::travel).containsExactly(Travel.VEHICLE, Travel.FOOT);
        assertThat(able.highlights())
                .extracting(highlight -> highlight.title().toString(), Highlight::kills)
                .containsExactly(
                        tuple("Able on the road", List.of()),
                        tuple("Able kills 2", List.of(0, 1)),
                        tuple("Able dies", List.of(3)));
        assertThat(story("10", false).headline()).hasToString("Xray killed 2 enemies and was alive at the end.");
    }

    @Test
    void aRoundaboutFlightIsToldByItsLengthAndHasNoDirection() throws IOException {
        scene.player(1, "Able", "WEST Alpha", 0, 0);
        for (int second = 0; second <= 100; second++) {
            int north = 100 * Math.min(second, 90 - second);
            scene.vehicle(9, "C-130", "plane", 10 * second, north, 1).until(second + 1);
        }

        assertThat(story("1", false).summary().toString()).startsWith("They flew 10 km (C-130).");
    }

    @Test
    void aBurstIsOneWoundAndTheFatalHitIsNone() throws IOException {
        scene.player(1, "Able", "WEST Alpha", 1000, 2000).player(2, "Doc", "WEST Alpha", 1002, 2000);
        scene.squad("EAST Red", 10, 1, 1100, 2000);
        Detail hit = new Detail.Hit(1, 10, "PKM", null, "leg");
        scene.until(100).event(hit).until(101).event(hit).turns(1, Life.UNCONSCIOUS);
        scene.until(115).event(new Detail.Treated(1, 2, "bandage", "")).turns(1, Life.ALIVE);
        scene.until(150).event(new Detail.Treated(1, 1, "drug", ""));
        scene.until(200).event(hit).dies(1, 10).until(205).event(hit).until(210);

        PersonStory able = story("1", false);

        assertThat(able.lives().get(0).moments())
                .extracting(Moment::kind)
                .containsExactly(Kind.WOUND, Kind.DOWN, Kind.TREATMENT, Kind.TREATMENT, Kind.DEATH);
        assertThat(able.lives().get(0).moments().get(0).wound())
                .extracting(PersonStory.Wound::hits, PersonStory.Wound::range)
                .containsExactly(2, 100);
        assertThat(able.summary().toString()).contains("They were wounded once, went down once and were treated once.");
        assertThat(story("2", false).highlights())
                .extracting(highlight -> highlight.summary().toString())
                .containsExactly("They treated Able.");
    }

    @Test
    void onlyADeathEndsALifeAndNoRouteCrossesARespawn() throws IOException {
        scene.player(1, "Able", "WEST Alpha", 1000, 2000).player(5, "Early", "WEST Alpha", 1005, 2000);
        scene.squad("EAST Red", 10, 1, 1100, 2000);
        scene.until(100).kills(10, 1).until(130).player(2, "Able", "WEST Alpha", 5000, 5000);
        scene.until(200).remove(2, 5).until(300).player(3, "Able", "WEST Alpha", 7000, 7000);
        scene.until(400).kills(3, 10).until(410);

        PersonStory able = story("3", false);

        assertThat(able.lives())
                .extracting(PersonStory.Life::startSeconds, PersonStory.Life::endSeconds, PersonStory.Life::fate)
                .containsExactly(tuple(0.0, 100.0, Fate.DIED), tuple(130.0, 410.0, Fate.SURVIVED));
        assertThat(able.route()).hasSize(3).allMatch(leg -> !SquadParty.goesSomewhere(leg.points()));
        assertThat(able.headline()).hasToString("Able killed 1 enemy and died once.");
        assertThat(story("5", false).headline()).hasToString("Early was last seen alive at 3:19.");
    }

    @Test
    void whoeverLeavesOrIsShotAfterTheOutcomeSurvived() throws IOException {
        scene.player(1, "Able", "WEST Alpha", 1000, 2000).player(2, "Baker", "WEST Alpha", 1005, 2000);
        scene.player(3, "Joker", "WEST Alpha", 1010, 2000).squad("EAST Red", 10, 1, 1100, 2000);
        scene.until(100).kills(1, 10).event(new Detail.Outcome("WEST", ""));
        scene.until(110).remove(1).until(120).kills(3, 2).until(400);

        assertThat(scene.analyse(false).people())
                .allMatch(person -> person.headline().toString().endsWith("was alive at the end."))
                .allMatch(person ->
                        "Alpha lost nobody, and had 3 alive at the end.".equals(String.valueOf(person.squadFate())));
    }

    @Test
    void twoWhoPlayedOneBodyHaveAKeyEach() throws IOException {
        scene.player(1, "Able", "WEST Alpha", 1000, 2000).until(100);
        scene.is(1, "Baker", "", true, "WEST Alpha").until(200);

        assertThat(scene.debrief().players()).extracting(Debrief.Player::key).containsExactly("1.0", "1.1");
        assertThat(story("1", false).name()).isEqualTo("Able");
        assertThat(story("1.1", false).name()).isEqualTo("Baker");
        assertThat(scene.analyse(false).person("2")).isEmpty();
    }

    @Test
    void whileKillsAreHiddenNoStoryShowsWhoMadeThem(@TempDir Path folder) throws IOException {
        assertThat(storiesWhenTheKillerIs(1, folder, true)).isEqualTo(storiesWhenTheKillerIs(2, folder, true));
        assertThat(storiesWhenTheKillerIs(1, folder, false)).isNotEqualTo(storiesWhenTheKillerIs(2, folder, false));
    }

    private static String storiesWhenTheKillerIs(int killer, Path folder, boolean hideKills) throws IOException {
        Scene own = new Scene(Files.createTempDirectory(folder, ""));
        own.player(1, "Able", "WEST Alpha", 1000, 2000).player(2, "Baker", "WEST Alpha", 1000, 2000);
        own.player(10, "Xray", "EAST Red", 1300, 2000).player(11, "Yankee", "EAST Red", 1400, 2000);
        own.until(100).event(new Detail.Hit(10, killer, "Rifle", null, "arm"));
        own.until(150).kills(killer, 10).until(200).kills(killer, 11).until(210);
        return Json.MAPPER.writeValueAsString(own.analyse(hideKills).people());
    }

    private PersonStory story(String key, boolean hideKills) throws IOException {
        return scene.analyse(hideKills).person(key).orElseThrow();
    }
}
