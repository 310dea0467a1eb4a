package org.hotwash.export.report;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.BattleMap;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Finding;
import org.hotwash.debrief.Kill;
import org.hotwash.debrief.Movement;
import org.hotwash.debrief.Phase;
import org.hotwash.messages.Wording;
import org.hotwash.review.Outline;
import org.jspecify.annotations.Nullable;

/**
 * What the debrief knows of something that a step can open, beyond its words.
 *
 * @param label what it is, as {@code Phase 2 of 5}; it may be empty
 * @param map null unless it is told by a battle map
 * @param kills its losses, as indices
 * @param parts the ids of the movements, fights and losses inside it
 */
public record Chapter(
        String label,
        @Nullable Phase phase,
        @Nullable BattleMap map,
        @Nullable Finding finding,
        List<Integer> kills,
        List<String> parts) {
    static final Chapter NONE = new Chapter("", null, null, null, List.of(), List.of());

    /** By id. */
    public static Map<String, Chapter> allOf(Debrief debrief, Wording wording) {
        Map<String, Chapter> chapters = new HashMap<>();
        chapters.put(
                Outline.RESULT,
                new Chapter(wording.text("report.summary"), null, outcomeOf(debrief), null, List.of(), List.of()));
        for (Phase phase : debrief.phases()) {
            Map<String, Integer> place = Map.of(
                    "number",
                    debrief.phases().indexOf(phase) + 1,
                    "count",
                    debrief.phases().size());
            List<String> parts = Stream.concat(
                            phase.movements().stream()
                                    .map(debrief.movements()::get)
                                    .map(Movement::id),
                            phase.agenda().stream().map(debrief.agenda()::get).map(AgendaItem::id))
                    .toList();
            chapters.put(
                    phase.id(),
                    new Chapter(wording.text("agenda.phaseOf", place), phase, phase.map(), null, List.of(), parts));
        }
        for (Finding finding : debrief.findings()) {
            String label = wording.text("agenda.finding");
            chapters.put(finding.id(), new Chapter(label, null, null, finding, finding.kills(), List.of()));
        }
        for (Movement move : debrief.movements()) {
            chapters.put(move.id(), new Chapter("", null, mapOf(move, debrief), null, move.kills(), List.of()));
        }
        for (AgendaItem item : debrief.agenda()) {
            chapters.put(item.id(), new Chapter("", null, null, null, item.kills(), List.of()));
        }
        return chapters;
    }

    /** A side's dead in it, counted as the player's story counts them. */
    int deathsOf(int force, Debrief debrief) {
        return phase != null
                ? phase.losses().stream()
                        .filter(losses -> losses.force() == force)
                        .mapToInt(Phase.Losses::deaths)
                        .sum()
                : (int) deadOf(kills, debrief)
                        .filter(kill -> Objects.equals(kill.victim().force(), force))
                        .count();
    }

    /** Where the losses of the whole battle fell. */
    private static BattleMap outcomeOf(Debrief debrief) {
        return new BattleMap(
                List.of(),
                List.of(),
                debrief.phases().stream()
                        .flatMap(phase -> phase.map().losses().stream())
                        .sorted(Comparator.comparingInt(heap -> -heap.deaths()))
                        .toList());
    }

    private static BattleMap mapOf(Movement move, Debrief debrief) {
        BattleMap.Kind kind = BattleMap.Kind.valueOf(move.kind().name());
        return new BattleMap(
                List.of(new BattleMap.Arrow(move.force(), kind, move.units(), move.squads(), move.path())),
                List.of(),
                deadOf(move.kills(), debrief)
                        .flatMap(kill -> Stream.ofNullable(kill.at()))
                        .map(at -> new BattleMap.Fallen(move.force(), at, 1))
                        .toList());
    }

    private static Stream<Kill> deadOf(List<Integer> kills, Debrief debrief) {
        return kills.stream()
                .map(debrief.kills()::get)
                .filter(kill -> !kill.victim().vehicle());
    }
}
