package org.hotwash.library.history;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hotwash.library.history.PlayerHistory.Appearance;

/**
 * A player's personal bests and trends, by figure. A recording in which a figure is unknown or hidden counts for
 * neither.
 *
 * @param bests the id of the recording in which each was first reached
 */
public record Form(Map<String, String> bests, Map<String, Trend> trends) {
    /** The means of a figure over their latest few recordings, and over as many before those. */
    public record Trend(int recordings, double latest, double before) {}

    private static final List<Measure> PRIZED = List.of(
            Measure.KILLS,
            Measure.LONGEST_KILL,
            Measure.VEHICLE_KILLS,
            Measure.TREATMENTS,
            Measure.SECONDS_ALIVE,
            Measure.METRES_ON_FOOT);

    private static final int FEWEST_COMPARED = 2;
    private static final int MOST_COMPARED = 5;

    /** The latest appearance comes first. */
    static Form of(List<Appearance> appearances) {
        Form form = new Form(new LinkedHashMap<>(), new LinkedHashMap<>());
        for (Measure measure : PRIZED) {
            appearances.stream()
                    .filter(one -> one.figures().getOrDefault(measure.key, 0L) > 0)
                    .sorted(Comparator.comparing(Appearance::startedAt))
                    .max(Comparator.comparingLong(one -> one.figures().getOrDefault(measure.key, 0L)))
                    .ifPresent(best -> form.bests.put(measure.key, best.recording()));
        }
        for (Measure measure : Measure.values()) {
            List<Long> known = appearances.stream()
                    .map(one -> one.figures().get(measure.key))
                    .filter(Objects::nonNull)
                    .toList();
            int count = Math.min(MOST_COMPARED, known.size() / 2);
            if (count >= FEWEST_COMPARED) {
                form.trends.put(
                        measure.key,
                        new Trend(count, meanOf(known.subList(0, count)), meanOf(known.subList(count, 2 * count))));
            }
        }
        return form;
    }

    private static double meanOf(List<Long> figures) {
        return Math.round(10
                        * figures.stream().mapToLong(Long::longValue).average().orElseThrow())
                / 10.0;
    }
}
