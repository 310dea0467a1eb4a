package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.recording.PackageReader;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.testing.Shared;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected figures are counted from the OCAP JSON itself, with none of the importer's code. */
@Tag("slow")
class RealMatchesTest {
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

        Debrief debrief = debriefOf(file);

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
        if (name.endsWith("large")) {
            assertThat(debrief.engagements()).hasSizeBetween(5, 60);
            assertThat(debrief.kills().stream().filter(kill -> isWithinItsEngagement(kill, debrief)))
                    .hasSizeGreaterThanOrEqualTo(
                            (int) Math.ceil(0.9 * debrief.kills().size()));
            // Both matches hold their attackers at base for a quarter of an hour.
            assertThat(debrief.idleSeconds()).isBetween(840.0, 900.0);
        }
        if (name.equals("altis-large")) {
            assertThat(debrief.summary())
                    .contains(
                            "First contact came after 22 min", "OPFOR advanced from the south", "UH-1Y (MG) killed 7");
            assertThat(debrief.agenda())
                    .filteredOn(AgendaItem::highlight)
                    .extracting(AgendaItem::title)
                    .contains("OPFOR UH-1Y (MG) shot down at grid 098 145");
        }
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
            return Analysis.debriefOf(source, new Atlas(scratch.resolve("maps")), false);
        }
    }
}
