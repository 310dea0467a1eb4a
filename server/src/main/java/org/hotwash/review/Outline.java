package org.hotwash.review;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.Debrief;
import org.hotwash.messages.Wording;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * The steps that Hotwash makes of a debrief, and how a leader's saved steps are shown beside today's debrief. The player
 * and the report both get their running order here.
 *
 * @param firstMs the time in the package at which the recording starts
 */
public record Outline(Debrief debrief, long firstMs, Wording wording) {
    private static final String RESULT = "result";

    /** The order as it is shown, with Hotwash's steps unless the leader has shaped their own. */
    public RunningOrder show(RunningOrder saved) {
        List<Step> chapters = chapters();
        return saved.withSteps(
                saved.shaped()
                        ? saved.steps().stream()
                                .map(step -> StatisticsRows.findAgain(reworded(step, chapters), debrief))
                                .toList()
                        : steps());
    }

    /** Hotwash's own order. */
    public List<Step> steps() {
        return Stream.concat(
                        Stream.of(result()),
                        debrief.best(item -> item.highlight() && isStep(item), 8).stream()
                                .map(this::of))
                .toList();
    }

    /** All that the debrief offers as a step, of which its own order is a part. */
    public List<Step> chapters() {
        return Stream.concat(
                        Stream.of(result()),
                        debrief.agenda().stream().filter(Outline::isStep).map(this::of))
                .toList();
    }

    /** The markers that were on the map at this moment, before the action began, are the briefing's. */
    public long briefingMs() {
        return msAt(debrief.idleSeconds());
    }

    /** The result tells the outcome, and follows a correction of the winner. */
    private static boolean isStep(AgendaItem item) {
        return item.kind() != AgendaItem.Kind.OUTCOME;
    }

    private Step result() {
        double end = debrief.endSeconds();
        return step(RESULT, wording.text("report.step.result"), wording.text(debrief.story()), end, end, null);
    }

    private Step of(AgendaItem item) {
        return step(
                item.id(),
                wording.text(item.title()),
                wording.text(item.summary()),
                item.startSeconds(),
                item.endSeconds(),
                item.box());
    }

    private Step step(String id, String title, String text, double from, double to, @Nullable Bounds box) {
        String view = "?t="
                + BigDecimal.valueOf(msAt(from) - firstMs, 3)
                        .stripTrailingZeros()
                        .toPlainString() + (id.equals(RESULT) ? "" : "&chapter=" + id);
        Step.Origin origin = new Step.Origin(id, debrief.hideKills(), false);
        return new Step(id, title, text, "", msAt(from), msAt(to), view, box, origin, "");
    }

    private long msAt(double seconds) {
        return firstMs + Math.round(seconds * 1000);
    }

    /** A step keeps its words, unless they could name another winner, or give away kill counts that are hidden now. */
    private Step reworded(Step step, List<Step> chapters) {
        Step.Origin origin = step.origin();
        if (origin == null || !(origin.chapter().equals(RESULT) || (debrief.hideKills() && !origin.hideKills()))) {
            return step;
        }
        Optional<Step> today = chapters.stream()
                .filter(chapter -> chapter.id().equals(origin.chapter()))
                .filter(chapter -> chapter.id().equals(RESULT) || chapter.fromMs() == step.fromMs())
                .findFirst();
        return step.withWords(
                origin.renamed()
                        ? step.title()
                        : today.map(Step::title).orElseGet(() -> wording.text("report.step.untitled")),
                today.map(Step::text).orElse(""),
                new Step.Origin(origin.chapter(), debrief.hideKills(), origin.renamed()));
    }
}
