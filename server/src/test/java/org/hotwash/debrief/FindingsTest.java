package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.debrief.Finding.Kind.BUNCHING;
import static org.hotwash.debrief.Finding.Kind.FLANK_FIRE;
import static org.hotwash.debrief.Finding.Kind.FRIENDLY_FIRE;
import static org.hotwash.debrief.Finding.Kind.ISOLATED_SQUAD;
import static org.hotwash.debrief.Finding.Kind.LEADERS_LOST;
import static org.hotwash.debrief.Finding.Kind.TOP_KILLERS;
import static org.hotwash.debrief.Finding.Kind.TURNING_POINT;
import static org.hotwash.debrief.Finding.Kind.WOUNDED_WAITING;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.terrain.PlaceName;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** BLUFOR Alpha (1 to 6) is at Ford, with OPFOR Red (51 to 56) 300 m north of it. */
class FindingsTest {
    private Scene scene;

    @BeforeEach
    void deploy(@TempDir Path folder) {
        scene = new Scene(folder).squad("WEST Alpha", 1, 6, 1_000, 1_000).squad("EAST Red", 51, 6, 1_000, 1_300);
        scene.places.add(new PlaceName("Ford", "village", 1_000, 1_000));
    }

    @Test
    void aShortMatchsOneTeamKillIsTold() throws IOException {
        scene.until(20).kills(1, 2).until(30);

        assertThat(told(FRIENDLY_FIRE)).containsExactly("BLUFOR Alpha lost 1 to friendly fire from AI 1, at Ford.");
        assertThat(told(FRIENDLY_FIRE, true)).containsExactly("BLUFOR Alpha lost 1 to friendly fire, at Ford.");
    }

    @Test
    void aLongMatchsTeamKillsAreSummedUpAndOnlyClustersToldAgain() throws IOException {
        scene.until(20)
                .kills(1, 2)
                .until(50)
                .kills(6, 3)
                .until(900)
                .kills(6, 4)
                .until(1_000)
                .kills(51, 5);
        scene.until(1_200).kills(51, 52).until(2_500);

        assertThat(told(FRIENDLY_FIRE))
                .containsExactly(
                        "Of BLUFOR’s 4 dead, 3 were killed by their own side.",
                        "BLUFOR Alpha lost 2 to friendly fire in 30 s, at Ford.");
    }

    @Test
    void oneWhoKeepsKillingFriendsIsNamedUnlessKillsAreHidden() throws IOException {
        scene.player(7, "Ann", "WEST Alpha", 990, 1_000);
        scene.until(20)
                .kills(7, 1)
                .until(200)
                .kills(7, 2)
                .until(380)
                .kills(7, 3)
                .until(390);

        assertThat(told(FRIENDLY_FIRE)).contains("BLUFOR lost 3 to friendly fire from one player, Ann, in 6 min.");
        assertThat(told(FRIENDLY_FIRE, true)).containsExactly("Of BLUFOR’s 3 dead, 3 were killed by their own side.");
    }

    @Test
    void aSquadThatDiesFarFromHelp() throws IOException {
        scene.squad("WEST Bravo", 11, 4, 1_825, 1_000).squad("WEST Medics", 21, 1, 990, 1_000);
        scene.until(20)
                .kills(51, 6)
                .until(40)
                .kills(52, 21, 2)
                .until(80)
                .kills(53, 3, 4)
                .until(90);

        assertThat(told(ISOLATED_SQUAD))
                .containsExactly(
                        "BLUFOR Alpha lost 4 of its 6 in 60 s, at Ford, and 1 more died with them. The nearest other help was 800 m to the east.");
    }

    @Test
    void aSquadIsNotAloneBesideAnother() throws IOException {
        scene.squad("WEST Bravo", 11, 4, 1_200, 1_000)
                .until(20)
                .kills(51, 1, 2, 3, 4, 5, 6)
                .until(30);

        assertThat(told(ISOLATED_SQUAD)).isEmpty();
    }

    @Test
    void theAisLossesAreNoFindingsWherePlayersFoughtIt() throws IOException {
        scene.squad("EAST Far", 61, 4, 1_000, 3_000).player(7, "Ann", "WEST Alpha", 990, 1_000);
        scene.until(20).kills(51, 52).until(30).kills(7, 51, 53, 54, 55, 56).until(40);

        assertThat(scene.debrief().findings()).extracting(Finding::kind).containsExactly(TOP_KILLERS);
    }

    @ParameterizedTest
    @CsvSource({
        "1300, 1000, 'the right flank, 300 m to the east'",
        "1000, 800, 'the rear, 200 m to the south'",
        "1100, 1300,"
    })
    void fireIsFromTheFlankOfASquadThatWasFiringElsewhere(int east, int north, String from) throws IOException {
        scene.squad("EAST Hook", 61, 1, east, north);
        IntStream.rangeClosed(1, 4).forEach(unit -> scene.until(10 * unit).shoots(unit, 995 + 5 * unit, 1_300));
        scene.until(50).kills(61, 1).until(60).kills(61, 2, 3).until(70);

        assertThat(told(FLANK_FIRE))
                .isEqualTo(
                        from == null
                                ? List.of()
                                : List.of("BLUFOR Alpha was firing north when hit from " + from
                                        + ". That fire killed 3 in 10 s."));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "0, 0"})
    void onlyASquadThatMovesOrFiresHasAFlank(int speed, int found) throws IOException {
        for (int second = 1; second <= 60; second++) {
            for (int unit = 1; unit <= 6; unit++) {
                scene.at(unit, 995 + 5 * unit + speed * second, 1_000);
            }
            scene.until(second);
        }
        scene.kills(51, 1, 2, 3).until(70);

        assertThat(told(FLANK_FIRE))
                .hasSize(found)
                .allMatch(text -> text.contains("was moving east when hit from the left flank"));
    }

    @Test
    void aBlastIsKnownByItsExplosion() throws IOException {
        scene.until(20).event(new Detail.Explosion(Position.ofMetres(1_005, 1_000, 5), 52, "M68", null));
        blast("M68", 52, 1, 2, 3).until(30);

        assertThat(told(BUNCHING))
                .containsExactly(
                        "BLUFOR Alpha lost 3 to one blast (M68) at Ford. They were within 10 m of each other.");
    }

    @Test
    void aBlastIsKnownByItsWeaponOrByItsFewShots() throws IOException {
        scene.until(20);
        blast("RPG-7", 51, 1, 2, 3).until(40).shoots(53, 1_020, 1_000);
        blast("AK-74 (GP-25)", 53, 4, 5, 6).until(50);

        assertThat(told(BUNCHING))
                .containsExactly(
                        "BLUFOR Alpha lost 3 to one blast (RPG-7) at Ford. They were within 10 m of each other.",
                        "BLUFOR Alpha lost 3 to one blast at Ford. They were within 10 m of each other.");
    }

    @Test
    void neitherACrewNorRifleKillsInOneFrameAreBunching() throws IOException {
        scene.vehicle(90, "Truck", "truck", 1_100, 1_000, 4, 5, 6)
                .until(20)
                .kills(51, 1, 2, 3)
                .until(40);
        blast("RPG-7", 52, 4, 5, 6).until(50);

        assertThat(told(BUNCHING)).isEmpty();
    }

    @Test
    void leadersAreThoseWhomTheGameNames() throws IOException {
        scene.squad("WEST Bravo", 11, 3, 1_100, 1_000).squad("WEST Charlie", 21, 3, 900, 1_000);
        lead(1, "Alpha", "Rifleman", true);
        lead(11, "Bravo", "Rifleman", true);
        lead(21, "Charlie", "Rifleman", true);
        lead(2, "Alpha", "Squad Leader", false);
        scene.until(20)
                .kills(51, 1)
                .until(30)
                .kills(52, 2, 11)
                .until(50)
                .kills(53, 21)
                .until(60);

        assertThat(told(LEADERS_LOST))
                .containsExactly(
                        "BLUFOR lost 4 in 30 s, including 3 leaders: L1 of Alpha, L11 of Bravo and L21 of Charlie.");
    }

    @Test
    void aCommanderIsKnownByRole() throws IOException {
        lead(1, "Alpha", "Company Commander@HQ", false).until(170).kills(51, 1).until(530);

        assertThat(told(LEADERS_LOST))
                .containsExactly("BLUFOR lost L1 (Company Commander) at 2 min, with 6 min still to go.");
    }

    @ParameterizedTest
    @CsvSource({
        "1S: Squad Leader, SQUAD",
        "1. Командир отделения БМП-2, SQUAD",
        "Gruppenführer, SQUAD",
        "2P Platoon Leader, PLATOON",
        "Командир взвода, PLATOON",
        "Командир роты охраны, COMPANY",
        "Deputy Company Leader, NONE",
        "Заместитель командира роты, NONE",
        "Зам. ком. бат., NONE",
        "A: Team Leader, NONE",
        "Tank Commander, NONE",
        "Platoon Medic, NONE",
        "Geschützführer, NONE",
        "Fahrzeugführer, NONE"
    })
    void aRoleSaysWhatItLeads(String role, Rank rank) {
        assertThat(Rank.of(role)).isEqualTo(rank);
    }

    @Test
    void nothingIsSaidOfAidWhereNoneIsRecorded() throws IOException {
        scene.until(10).turns(1, Life.UNCONSCIOUS).turns(2, Life.UNCONSCIOUS).turns(51, Life.UNCONSCIOUS);
        scene.until(100)
                .turns(51, Life.ALIVE)
                .until(250)
                .turns(2, Life.ALIVE)
                .until(310)
                .dies(1, 52)
                .until(320);

        assertThat(told(WOUNDED_WAITING))
                .containsExactly(
                        "AI 1 of BLUFOR Alpha lay unconscious for 5 min, and died; 1 more lay nearby, for at least 4 min. Halfway through, the nearest friend who was awake was 10 m away.");
    }

    @Test
    void aWaitEndsWithTheFirstAid() throws IOException {
        scene.until(10).turns(1, Life.UNCONSCIOUS).turns(6, Life.UNCONSCIOUS).turns(51, Life.UNCONSCIOUS);
        scene.until(30).event(new Detail.Treated(6, 5, "bandage", ""));
        scene.until(250)
                .event(new Detail.Treated(1, 2, "bandage", ""))
                .until(260)
                .turns(1, Life.ALIVE)
                .until(310);

        assertThat(told(WOUNDED_WAITING))
                .extracting(text -> text.substring(0, text.indexOf('.')))
                .containsExactlyInAnyOrder(
                        "AI 1 of BLUFOR Alpha waited 4 min for aid, and got back up",
                        "AI 51 of OPFOR Red lay unconscious for 5 min with no aid recorded");
    }

    @Test
    void theFewWhoKilledMostAreNamedUnlessKillsAreHidden() throws IOException {
        scene.squad("EAST Blue", 61, 6, 1_000, 1_400).vehicle(90, "BTR-70", "apc", 1_100, 1_300, 66);
        scene.until(20).kills(1, 51, 52, 53, 54, 55).kills(2, 61, 62, 63, 64).kills(3, 65);
        scene.until(30).kills(66, 1, 2).until(60).kills(66, 3, 4, 5).until(70);

        assertThat(told(TOP_KILLERS))
                .containsExactlyInAnyOrder(
                        "AI 1 (5) and AI 2 (4) together made 9 of BLUFOR’s 10 kills.",
                        "One BTR-70 made 5 of OPFOR’s 5 kills, in 30 s.");

        assertThat(told(TOP_KILLERS, true)).isEmpty();
    }

    /** Each letter is a death, half a minute after the last. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "20 | 20 | EWWEWEEWEEEWEEEE | Losses were level at 4 min, with 4 each. From then on OPFOR lost 7, and BLUFOR 1.",
                "12 | 60 | EEEEEEEEEEEEEEEEWWEWWEWW | In the first 8 min, BLUFOR lost none, and OPFOR 16. From then on BLUFOR lost 6, and OPFOR 2.",
                "12 | 60 | EEEWEEEEEWEEEEEEWEEEEEEE |",
                "20 | 20 | EWEWWEWEEWEWWEEW |",
                "20 | 20 | EEWEEEWEEEEWEEEE |"
            })
    void aBattleTurnsOnlyWhereItsLossesChange(int west, int east, String deaths, String turn) throws IOException {
        scene.squad("WEST Many", 100, west - 6, 500, 900).squad("EAST Many", 200, east - 6, 500, 1_400);
        int[] next = {100, 200};
        for (int i = 0; i < deaths.length(); i++) {
            int side = "WE".indexOf(deaths.charAt(i));
            scene.until(30 * (i + 1)).kills(side == 0 ? 51 : 1, next[side]++);
        }

        assertThat(told(TURNING_POINT)).isEqualTo(turn == null ? List.of() : List.of(turn));
    }

    private Scene blast(String weapon, int attacker, int... victims) {
        Arrays.stream(victims)
                .forEach(victim ->
                        scene.turns(victim, Life.DEAD).event(new Detail.Killed(victim, attacker, weapon, null)));
        return scene;
    }

    private Scene lead(int id, String squad, String role, boolean leader) {
        return scene.is(id, new Profile("L" + id, "", false, "WEST", squad, role, leader));
    }

    private List<String> told(Finding.Kind kind) throws IOException {
        return told(kind, false);
    }

    private List<String> told(Finding.Kind kind, boolean hideKills) throws IOException {
        Debrief debrief = scene.analyse(hideKills).debrief();
        FindingTruth.check(debrief);
        return debrief.findings().stream()
                .filter(finding -> finding.kind() == kind)
                .map(finding -> finding.summary().toString())
                .toList();
    }
}
