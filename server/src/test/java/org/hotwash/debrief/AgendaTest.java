package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Side;
import org.hotwash.terrain.PlaceName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AgendaTest {
    private final Scene scene;

    AgendaTest(@TempDir Path folder) {
        scene = new Scene(folder);
    }

    @Test
    void anAmbushIsToldWithItsPlaceItsOpenerAndItsLosses() throws IOException {
        scene.places.add(new PlaceName("Kavala", "village", 1_000, 1_000));
        scene.squad("WEST Alpha", 1, 4, 1_000, 1_000)
                .squad("EAST Red", 10, 2, 1_000, 1_120)
                .until(100);
        scene.shoots(10, 1_000, -500)
                .until(102)
                .kills(10, 1, 2)
                .until(105)
                .kills(11, 3, 4)
                .until(200);

        Debrief debrief = scene.debrief();

        assertThat(debrief.agenda())
                .extracting(
                        AgendaItem::id,
                        item -> item.title().toString(),
                        item -> item.summary().toString())
                .containsExactly(
                        tuple(
                                "first-contact-100",
                                "First contact at Kavala",
                                "OPFOR Red opened fire, with BLUFOR in the line of fire at 120 m. In the next 30 s nearby, BLUFOR lost 4."),
                        tuple(
                                "engagement-100",
                                "Ambush at Kavala",
                                "OPFOR Red fired on BLUFOR Alpha at about 120 m. In 5 s, BLUFOR lost 4. BLUFOR Alpha was wiped out."),
                        tuple(
                                "mass-casualties-102",
                                "BLUFOR loses 4 at Kavala",
                                "BLUFOR Alpha lost 4 in 3 s. The Rifle killed 4 of them."));
        assertThat(debrief.agenda()).filteredOn(AgendaItem::highlight).hasSize(1);
        Engagement ambush = debrief.engagements().get(0);
        assertThat(ambush.firstFire()).isEqualTo(new Engagement.Opening(100, Side.EAST, 1, 1));
        assertThat(ambush.sides())
                .extracting(Engagement.Part::side, Engagement.Part::shots, Engagement.Part::deaths)
                .containsExactly(tuple(Side.EAST, 5, 0), tuple(Side.WEST, 0, 4));
        assertThat(ambush.box().contains(1_000, 1_000) && ambush.box().contains(1_000, 1_120))
                .isTrue();
        assertThat(debrief.idleSeconds()).isEqualTo(70);
    }

    @Test
    void fireAtNothingIsNoContactAndFightsFarApartStayApart() throws IOException {
        scene.squad("WEST Alpha", 1, 2, 0, 0).squad("EAST Red", 10, 2, 0, 200);
        scene.squad("WEST Bravo", 3, 2, 3_000, 0).squad("EAST Blue", 12, 2, 3_000, 200);
        for (int second = 1; second < 30; second++) {
            scene.shoots(1, -300, 0).until(second);
        }
        scene.until(100)
                .kills(1, 10)
                .kills(3, 12)
                .until(160)
                .kills(11, 2)
                .until(900)
                .kills(1, 11);

        assertThat(scene.debrief().agenda())
                .extracting(item -> item.summary().toString())
                .contains(
                        "BLUFOR Alpha fought OPFOR Red at about 200 m, and fired first. In 60 s, BLUFOR lost 1; OPFOR lost 1.");
        assertThat(scene.debrief().engagements())
                .extracting(
                        Engagement::id,
                        Engagement::endSeconds,
                        found -> found.place().name().toString())
                .containsExactly(
                        tuple("engagement-100", 160.0, "BLUFOR’s start"),
                        tuple("engagement-100-2", 100.0, "3 km east of OPFOR’s start"),
                        tuple("engagement-900", 900.0, "OPFOR’s start"));
    }

    @Test
    void aShotWithoutAnEndGoesTheWayTheShooterFaced() throws IOException {
        scene.squad("WEST Alpha", 1, 1, 0, 0).squad("EAST Red", 10, 1, 0, 200);
        for (int second = 1; second <= 10; second++) {
            scene.until(second).event(new Detail.Shot(1, "", null, null)).event(new Detail.Shot(10, "", null, null));
        }

        assertThat(scene.debrief().agenda())
                .last()
                .extracting(item -> item.title().toString())
                .isEqualTo("Harassing fire at BLUFOR’s start");
    }

    @Test
    void bleedingOutBelongsToTheFightThatGaveTheWound() throws IOException {
        scene.squad("WEST Alpha", 1, 1, 0, 0).squad("EAST Red", 10, 1, 0, 200).until(10);
        scene.shoots(1, 0, 200)
                .event(new Detail.Hit(10, 1, "Rifle", 20_000))
                .until(11)
                .turns(10, Life.UNCONSCIOUS)
                .until(400);
        scene.event(new Detail.Killed(10, 1, "Rifle", 20_000)).until(401).turns(10, Life.DEAD);

        assertThat(scene.debrief().engagements())
                .extracting(Engagement::endSeconds, Engagement::kills)
                .containsExactly(tuple(10.0, List.of(0)));
    }

    @Test
    void aCrashIsNoFriendlyFireAndAMineIsNoEngagement() throws IOException {
        scene.squad("WEST Alpha", 1, 5, 0, 0).squad("EAST Red", 10, 1, 9_000, 0).player(6, "Able", "WEST Bravo", 0, 60);
        scene.vehicle(20, "Huey", "heli", 500, 0, 1, 2, 3)
                .vehicle(21, "Truck", "truck", 2_000, 0, 4)
                .vehicle(22, "Chute", "parachute", 0, 0);
        scene.shoots(5, -100, 0)
                .until(10)
                .dies(20, 1)
                .dies(1, 1)
                .dies(2, 1)
                .dies(3, 1)
                .dies(22, null)
                .until(100)
                .dies(21, 10)
                .until(200)
                .kills(6, 5);

        Debrief debrief = scene.debrief();

        assertThat(debrief.agenda())
                .extracting(
                        AgendaItem::kind,
                        AgendaItem::rank,
                        item -> item.summary().toString())
                .containsExactly(
                        tuple(AgendaItem.Kind.VEHICLE_LOSS, 1, "BLUFOR Alpha’s Huey crashed, with 3 dead aboard."),
                        tuple(
                                AgendaItem.Kind.VEHICLE_LOSS,
                                3,
                                "BLUFOR Alpha’s Truck was destroyed by OPFOR Red (Rifle, 7 km)."),
                        tuple(
                                AgendaItem.Kind.FRIENDLY_FIRE,
                                2,
                                "AI 5 of Alpha was killed by Able of Bravo (Rifle, 60 m)."));
        assertThat(debrief.sides().get(0).figures().teamKills()).isEqualTo(1);
    }

    @Test
    void onlyAChangeOfOwnerIsACapture() throws IOException {
        scene.places.add(new PlaceName("Kavala", "village", 0, 0));
        scene.squad("WEST Alpha", 1, 1, 0, 0)
                .event(mill("EAST", false))
                .until(60)
                .event(mill("EAST", false));
        scene.until(100)
                .event(mill("WEST", true))
                .until(220)
                .event(mill("WEST", false))
                .until(230)
                .event(new Detail.Outcome("WEST", "The mill is ours!"));

        Debrief debrief = scene.debrief();

        assertThat(debrief.agenda())
                .extracting(
                        item -> item.title().toString(), item -> item.summary().toString())
                .containsExactly(
                        tuple("BLUFOR takes Mill", "BLUFOR took Mill from OPFOR after a contest of 2 min."),
                        tuple("BLUFOR wins", "It ended with the message “The mill is ours!”"));
        assertThat(debrief.agenda().get(0).place()).extracting(Place::name).hasToString("Mill");
        assertThat(debrief.winner()).isEqualTo(Side.WEST);
    }

    @Test
    void theIdleStartEndsWithTheGreatestRush() throws IOException {
        IntStream.range(0, 10).forEach(id -> scene.player(id, "Player " + id, "WEST Alpha", 0, 0));
        scene.until(100);
        IntStream.range(0, 3).forEach(id -> scene.at(id, 500, 0));
        scene.until(600);
        IntStream.range(3, 10).forEach(id -> scene.at(id, 0, 500));
        scene.until(650);

        Analysis analysis = scene.analyse(false);

        assertThat(analysis.debrief().idleSeconds()).isEqualTo(570);
        assertThat(analysis.heat().layers().get(0).cells())
                .containsExactly(new int[] {0, 20, 420}, new int[] {20, 0, 180});
    }

    @Test
    void onlyAChangeOfHandsIsACaptureAndAnIdTellsNamesakesApart() throws IOException {
        scene.squad("WEST Alpha", 1, 1, 0, 0).squad("EAST Red", 10, 1, 0, 900);
        scene.event(relay("a", "EAST", "", true)).event(relay("b", "WEST", "", true));
        scene.until(5).event(relay("a", "WEST", "", false));
        scene.until(20).event(relay("b", "EAST", "WEST", false));
        scene.until(40).event(relay("b", "WEST", "", true));
        scene.until(50).event(relay("a", "EAST", "", true));
        scene.until(60).event(relay("b", "WEST", "EAST", false));
        scene.until(120).event(relay("b", "WEST", "", false));

        assertThat(scene.debrief().agenda())
                .extracting(item -> item.summary().toString())
                .containsExactly(
                        "BLUFOR took Relay from OPFOR.", "BLUFOR took Relay from OPFOR after a contest of 60 s.");
    }

    /** It is contested if it has a holder. */
    private static Detail relay(String id, String faction, String holder, boolean held) {
        return new Detail.Objective(
                "base", "Relay", faction, "", !holder.isEmpty(), null, id, holder, null, false, held, false);
    }

    private static Detail mill(String faction, boolean contested) {
        return new Detail.Objective("sector", "Mill", faction, "", contested, Position.ofMetres(-800, 800, 0));
    }

    @Test
    void aFightIsNamedForItsAircraftOrItsRange() throws IOException {
        scene.squad("WEST Alpha", 1, 2, 0, 0).squad("GUER Green", 10, 4, 0, 0);
        scene.vehicle(20, "Hawk", "plane", 0, 0, 1).vehicle(21, "Hip", "heli", 300, 0, 10);
        scene.at(11, 100, 0).at(2, 9_000, 0).at(12, 9_000, 900).at(13, 20_000, 0);
        scene.until(4_020).kills(1, 21).until(5_000).kills(1, 11).until(6_000).kills(2, 12);

        assertThat(scene.debrief().agenda())
                .filteredOn(item -> item.kind() == AgendaItem.Kind.ENGAGEMENT)
                .extracting(item -> item.title().toString().split(" (at |\\d)", 2)[0])
                .containsExactly("Air combat", "Air attack", "Long-range fire");
        assertThat(scene.debrief().summary().toString()).contains("after 1 h 7 min");
    }

    @Test
    void aLastMessageIsTheOutcomeAndALossMayHaveNoAttacker() throws IOException {
        scene.squad("WEST Alpha", 1, 2, 0, 0).squad("EAST Red", 10, 1, 0, 200);
        scene.vehicle(20, "Truck", "truck", 2_000, 0, 1).vehicle(21, "Van", "car", 0, 5);
        scene.until(10).dies(20, null).until(200).kills(10, 2, 21).until(300);
        scene.event(new Detail.Other("mission_message", List.of(TextNode.valueOf("Time is up"))));

        Debrief debrief = scene.debrief();

        assertThat(debrief.summary().toString()).contains("It ended with the message “Time is up”");
        assertThat(debrief.agenda())
                .extracting(item -> item.summary().toString())
                .contains("BLUFOR Alpha’s Truck was destroyed.");
    }

    @Test
    void squadsThatFightSideBySideShareAnEngagement() throws IOException {
        scene.squad("WEST Alpha", 1, 1, 0, 0).squad("EAST Red", 10, 1, 0, 100);
        scene.squad("WEST Bravo", 2, 1, 40, 0).squad("EAST Blue", 11, 1, 40, 100);
        scene.vehicle(20, "Chute", "parachute", 0, 100, 10);
        scene.until(10).kills(1, 10, 20).until(45).kills(2, 11);

        assertThat(scene.debrief().engagements()).hasSize(1);
    }
}
