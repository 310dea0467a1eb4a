package org.hotwash.review;

import java.util.List;

/**
 * A running order as the player gets it.
 *
 * @param chapters all that the debrief offers as a step
 * @param proposed the ids of those that make Hotwash's own order
 */
public record OrderAnswer(
        String revision,
        RunningOrder order,
        List<Step> chapters,
        List<String> proposed,
        long briefingMs,
        boolean mayWrite) {
    public static OrderAnswer of(RunningOrder saved, Outline outline, boolean mayWrite) {
        return new OrderAnswer(
                OrderStore.revisionOf(saved),
                outline.show(saved),
                outline.chapters(),
                outline.steps().stream().map(Step::id).toList(),
                outline.briefingMs(),
                mayWrite);
    }
}
