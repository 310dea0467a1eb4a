package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.mission.Side;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.testing.Shared;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected figures are counted from the OCAP JSON itself, with none of the importer's code. */
@Tag("slow")
class RealMatchesTest {
    /** How the truth differs from a count of each file's events. Each was read against the rows around it. */
    private static final Map<String, Map<String, Integer>> CORRECTIONS = Map.of(
            // One player left the server during the briefing. One died on landing, and the game did not say so.
            "takistan-large", Map.of("EAST deaths", -1, "EAST teamKills", -1, "WEST deaths", 1),
            // Two drones' crews, and a tank's gunner who was blamed for its driver when it blew up.
            "cham-four-sides", Map.of("EAST deaths", -2, "WEST deaths", -2, "EAST teamKills", -1),
            // Empty slots that trucks ran over during the briefing, and a player who left.
            "lythium-quoted-title",
                    Map.of("EAST deaths", -4, "EAST teamKills", -3, "WEST deaths", -1, "WEST teamKills", -1),
            // A helicopter's crash.
            "malden-2d", Map.of("WEST teamKills", -6),
            // A pilot whose crash the game reported only for the plane.
            "napf-dogfight", Map.of("EAST deaths", 1));

    @TempDir
    private Path scratch;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "altis-large",
                "takistan-large",
                "cham-four-sides",
                "lythium-quoted-title",
                "malden-2d",
                "napf-dogfight"
            })
    void agreesWithTheFile(String name) throws IOException {
        Path file = Shared.recording("match-" + name);
        JsonNode ocap;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file), 1 << 16)) {
            ocap = new ObjectMapper().readTree(in);
        }
        Map<String, JsonNode> units = new HashMap<>();
        Set<String> people = new HashSet<>();
        for (JsonNode entity : ocap.get("entities")) {
            if (entity.get("type").asText().equals("unit")) {
                units.put(entity.get("id").asText(), entity);
                if (entity.get("isPlayer").asInt() == 1) {
                    people.add(entity.get("name").asText());
                }
                entity.get("positions")
                        .valueStream()
                        .filter(row -> row.path(5).asInt() == 1
                                && !row.path(4).asText().isEmpty())
                        .forEach(row -> people.add(row.get(4).asText()));
            }
        }
        Map<String, Integer> counts = new HashMap<>();
        for (JsonNode event : ocap.get("events")) {
            JsonNode victim = units.get(event.path(2).asText());
            JsonNode attacker = units.get(event.path(3).path(0).asText());
            if (event.get(1).asText().equals("killed") && victim != null) {
                counts.merge(victim.get("side").asText() + " deaths", 1, Integer::sum);
                if (attacker != null && !attacker.get("id").equals(victim.get("id"))) {
                    String figure = attacker.get("side").equals(victim.get("side")) ? " teamKills" : " kills";
                    counts.merge(attacker.get("side").asText() + figure, 1, Integer::sum);
                }
            }
        }

        CORRECTIONS
                .getOrDefault(name, Map.of())
                .forEach((figure, change) -> counts.merge(figure, change, Integer::sum));
        counts.values().removeIf(count -> count == 0);

        Debrief debrief = StoryTruth.check(debriefOf(file));

        Map<String, Integer> found = new HashMap<>();
        for (Debrief.Force side : debrief.sides()) {
            found.put(side.side() + " deaths", side.figures().deaths());
            found.put(side.side() + " kills", side.figures().kills());
            found.put(side.side() + " teamKills", side.figures().teamKills());
        }
        found.values().removeIf(count -> count == 0);
        assertThat(found).isEqualTo(counts);
        assertThat(debrief.players()).extracting(Debrief.Player::name).containsExactlyInAnyOrderElementsOf(people);
        assertThat(debrief.agenda()).extracting(AgendaItem::id).doesNotHaveDuplicates();
        assertThat(debrief.sides())
                .allMatch(
                        side -> side.figures().hits() == null && side.figures().downs() == null);
        assertThat(debrief.phases())
                .hasSizeBetween(debrief.durationSeconds() > 1_500 ? 3 : 1, debrief.durationSeconds() > 1_500 ? 7 : 1);
        // Without a map, the sides' starts name every place, and no grid is passed off as the game's.
        assertThat(debrief.agenda())
                .filteredOn(item -> item.place() != null)
                .allMatch(item -> item.place().grid() == null
                        && item.place().name().toString().endsWith("start"));
        if (name.endsWith("large")) {
            assertThat(debrief.engagements()).hasSizeBetween(5, 60);
            assertThat(debrief.kills().stream().filter(kill -> isWithinItsEngagement(kill, debrief)))
                    .hasSizeGreaterThanOrEqualTo(
                            (int) Math.ceil(0.9 * debrief.kills().size()));
            // Both matches hold their attackers at base for a quarter of an hour.
            assertThat(debrief.idleSeconds()).isBetween(840.0, 900.0);
        }
        if (name.equals("altis-large")) {
            assertThat(debrief.summary().toString())
                    .contains("The first fight began after 22 min", "OPFOR landed 40 by helicopter");
            // Over the sea, heights are above the bed, so those who walk on a deck seem to be in the air.
            assertThat(debrief.movements())
                    .extracting(Movement::kind)
                    .contains(Movement.Kind.BOAT)
                    .doesNotContain(Movement.Kind.PARACHUTE);
        }
    }

    @Test
    void takistansParachutesAbandonedBodiesAndMountedGuns() throws IOException {
        Debrief debrief = debriefOf(Shared.recording("match-takistan-large"));

        assertThat(debrief.summary().toString())
                .contains("BLUFOR dropped 82 by parachute from 4 aircraft", "5 by enemy fire");

        assertThat(debrief.sides().get(0).figures().vehiclesLost()).isEqualTo(3);
        assertThat(debrief.kills())
                .filteredOn(kill -> "BTR-40 (M45)".equals(kill.victim().name()))
                .extracting(Kill::weapon)
                .containsExactly("[ACE] ZU-23-2");
        assertThat(debrief.squads())
                .filteredOn(squad -> squad.side() == Side.WEST && squad.name().equals("Alpha 1-4"))
                .singleElement()
                .satisfies(squad -> assertThat(squad.spread()).isBetween(280, 300));
        // The empty slots go at 15 minutes, before anybody is lost.
        assertThat(debrief.charts().sides())
                .allSatisfy(side -> assertThat(side.strength().get(85))
                        .isGreaterThanOrEqualTo(side.strength().get(75)));
    }

    @Test
    void maldensAbandonedBodyAddsNoTimeAlive() throws IOException {
        Debrief debrief = debriefOf(Shared.recording("match-malden-2d"));

        assertThat(debrief.players())
                .filteredOn(player -> player.name().equals("[T5]Flint1"))
                .extracting(player -> player.figures().secondsAlive(), Debrief.Player::entities)
                .containsExactly(tuple(535, List.of(5)));
    }

    private static boolean isWithinItsEngagement(Kill kill, Debrief debrief) {
        Engagement engagement =
                kill.engagement() == null ? null : debrief.engagements().get(kill.engagement());
        return engagement != null
                && kill.seconds() >= engagement.startSeconds()
                && kill.seconds() <= engagement.endSeconds();
    }

    private Debrief debriefOf(Path file) throws IOException {
        Path target = scratch.resolve("match.zip");
        try (InputStream in = Files.newInputStream(file)) {
            OcapImport.toPackage(in, Instant.EPOCH, target);
        }
        try (PackageReader source = PackageReader.open(target)) {
            return PersonTruth.check(Analysis.of(source, PackageVerdicts.of(source), Gazetteer.EMPTY, false))
                    .debrief();
        }
    }
}
