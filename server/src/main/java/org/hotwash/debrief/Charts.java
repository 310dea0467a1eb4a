package org.hotwash.debrief;

import java.util.List;
import org.hotwash.mission.Side;
import org.jspecify.annotations.Nullable;

/**
 * Each side over time, at no more than 361 moments, from the start to the end.
 *
 * @param seconds the moments, which every list of a side follows
 */
public record Charts(List<Double> seconds, List<Lines> sides) {
    /**
     * One side's lines.
     *
     * @param strength its living units
     * @param losses its deaths so far
     * @param shots those fired since the moment before
     */
    public record Lines(
            Side side,
            int force,
            List<Integer> strength,
            List<Integer> losses,
            @Nullable List<Integer> shots) {}
}
