package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Side;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.Firefight;
import org.hotwash.simulator.FirefightLog;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.testing.Recorded;

/**
 * How well engagements agree with the firefights that the simulator staged. A pair agrees if it lies within 300 m and
 * shares at least half of the time that either lasted; each is paired once.
 */
public record Staged(int firefights, int engagements, int agreeing) {
    public static final Staged NONE = new Staged(0, 0, 0);

    /** Plays a battle and debriefs it. Fails unless every count is the ground truth's. */
    public static Staged check(BattleOptions options, Path scratch) throws IOException {
        FirefightLog log = new FirefightLog();
        GroundTruth truth = GroundTruth.of(options, log);
        Path file = Recorded.write(scratch.resolve("staged.zip"), truth);
        Debrief debrief;
        try (PackageReader source = PackageReader.open(file)) {
            debrief = PersonTruth.check(Analysis.of(source, PackageVerdicts.of(source), Gazetteer.EMPTY, false))
                    .debrief();
        }
        Files.delete(file);
        StoryTruth.check(debrief);
        assertThat(countsOf(debrief)).as("%s", options).isEqualTo(countsOf(truth));
        List<Engagement> unpaired = new ArrayList<>(debrief.engagements());
        for (Firefight firefight : log.firefights()) {
            unpaired.stream()
                    .filter(engagement -> agree(firefight, engagement))
                    .findFirst()
                    .ifPresent(unpaired::remove);
        }
        int found = debrief.engagements().size();
        return new Staged(log.firefights().size(), found, found - unpaired.size());
    }

    public Staged plus(Staged other) {
        return new Staged(firefights + other.firefights, engagements + other.engagements, agreeing + other.agreeing);
    }

    public double shareFound() {
        return (double) agreeing / firefights;
    }

    public double shareReal() {
        return (double) agreeing / engagements;
    }

    private static boolean agree(Firefight truth, Engagement found) {
        double start = truth.startMs() / 1000.0;
        double end = truth.endMs() / 1000.0;
        double shared = Math.min(end, found.endSeconds()) - Math.max(start, found.startSeconds());
        double either = Math.max(end, found.endSeconds()) - Math.min(start, found.startSeconds());
        double apart = Math.hypot(
                truth.centre().east() / 100.0 - found.place().east(),
                truth.centre().north() / 100.0 - found.place().north());
        return apart <= 300 && shared >= either / 2;
    }

    /** Each figure that is not zero, under a key such as {@code squad WEST Alpha 1-1 kills}. */
    private static Map<String, Integer> countsOf(Debrief debrief) {
        Map<String, Figures> rows = new HashMap<>();
        debrief.sides().forEach(row -> rows.put("side " + row.side(), row.figures()));
        debrief.squads().forEach(row -> rows.put("squad " + row.side() + " " + row.name(), row.figures()));
        debrief.players()
                .forEach(row -> assertThat(rows.put("player " + row.name(), row.figures()))
                        .isNull());
        debrief.weapons().forEach(row -> rows.put("weapon " + row.name(), row.figures()));
        Map<String, Integer> counts = new TreeMap<>();
        rows.forEach((row, figures) -> {
            JsonNode json = Json.MAPPER.valueToTree(figures);
            Stream.of("kills", "teamKills", "vehicleKills", "deaths", "shots", "hits")
                    .filter(figure -> json.path(figure).asInt() > 0)
                    .forEach(figure ->
                            counts.put(row + " " + figure, json.get(figure).asInt()));
        });
        return counts;
    }

    private static Map<String, Integer> countsOf(GroundTruth truth) {
        Map<Integer, Entity> entities =
                truth.entities().stream().collect(Collectors.toMap(Entity::id, entity -> entity));
        Map<String, Integer> counts = new TreeMap<>();
        // A kill is that of whoever played the attacker at the wound, though they may have left since.
        Map<List<Integer>, Profile> wounders = new HashMap<>();
        for (Event event : truth.events()) {
            IntFunction<Profile> profile = id -> entities.get(id).profileAt(event.frame());
            if (event.detail() instanceof Detail.Shot shot) {
                count(counts, "shots", truth, profile.apply(shot.shooter()), shot.weapon());
            } else if (event.detail() instanceof Detail.Hit hit) {
                count(counts, "hits", truth, profile.apply(requireNonNull(hit.attacker())), hit.weapon());
                wounders.put(List.of(hit.attacker(), hit.victim()), profile.apply(hit.attacker()));
            } else if (event.detail() instanceof Detail.Killed killed) {
                Profile victim = profile.apply(killed.victim());
                Profile attacker = profile.apply(requireNonNull(killed.attacker()));
                if (wasDown(truth, killed.victim(), event.frame())) {
                    attacker = wounders.getOrDefault(List.of(killed.attacker(), killed.victim()), attacker);
                }
                String figure = "vehicleKills";
                if (entities.get(killed.victim()).kind() == Kind.UNIT) {
                    count(counts, "deaths", truth, victim, "");
                    figure = victim.faction().equals(attacker.faction()) ? "teamKills" : "kills";
                }
                count(counts, figure, truth, attacker, killed.weapon());
            }
        }
        return counts;
    }

    private static boolean wasDown(GroundTruth truth, int unit, int frame) {
        return truth.snapshots().get(frame).samples().stream()
                .anyMatch(row -> row.id() == unit && row.life() == Life.UNCONSCIOUS);
    }

    private static void count(
            Map<String, Integer> counts, String figure, GroundTruth truth, Profile who, String weapon) {
        Side side = truth.info().sideOf(who.faction());
        Stream.of(
                        "side " + side,
                        "squad " + side + " " + who.group(),
                        who.player() ? "player " + who.name() : "",
                        weapon.isEmpty() ? "" : "weapon " + weapon)
                .filter(row -> !row.isEmpty())
                .forEach(row -> counts.merge(row + " " + figure, 1, Integer::sum));
    }
}
