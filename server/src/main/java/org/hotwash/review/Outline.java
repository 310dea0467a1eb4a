package org.hotwash.review;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Engagement;
import org.hotwash.debrief.Finding;
import org.hotwash.debrief.Movement;
import org.hotwash.debrief.Phase;
import org.hotwash.messages.Message;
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
    /** The id of the step that tells the result. */
    public static final String RESULT = "result";

    private static final int TOP_FINDINGS = 5;

    /** A step's box is all that a screen shows, so it leaves room around what happened. */
    private static final double MARGIN_SHARE = 0.1;

    private static final double LEAST_MARGIN_METRES = 50;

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

    /** Hotwash's own order: the result, each phase in which something happened, and the top findings. */
    public List<Step> steps() {
        return Stream.of(
                        Stream.of(result()),
                        debrief.phases().stream()
                                .filter(phase -> phase.kind() != Phase.Kind.WAITING)
                                .map(this::of),
                        debrief.findings().stream().limit(TOP_FINDINGS).map(this::of))
                .flatMap(steps -> steps)
                .toList();
    }

    /** All that the debrief offers as a step: the result, and then the rest in order of time. */
    public List<Step> chapters() {
        Stream<Step> rest = Stream.of(
                        debrief.phases().stream().map(this::of),
                        debrief.findings().stream().map(this::of),
                        debrief.movements().stream().map(this::of),
                        debrief.agenda().stream().filter(Outline::isStep).map(this::of))
                .flatMap(steps -> steps);
        return Stream.concat(Stream.of(result()), rest.sorted(Comparator.comparingLong(Step::fromMs)))
                .toList();
    }

    /** The markers on the map as the first fight begins are the briefing's. Players mark their plan until well after setting off. */
    public long briefingMs() {
        double firstFight = debrief.engagements().stream()
                .mapToDouble(Engagement::startSeconds)
                .min()
                .orElse(0);
        return msAt(Math.max(debrief.idleSeconds(), firstFight));
    }

    /** The result tells the outcome, and follows a correction of the winner. */
    private static boolean isStep(AgendaItem item) {
        return item.kind() != AgendaItem.Kind.OUTCOME;
    }

    private Step result() {
        Bounds battlefield = debrief.phases().stream()
                .filter(phase -> phase.kind() == Phase.Kind.FIGHTING)
                .flatMap(phase -> Stream.ofNullable(phase.box()))
                .reduce(Bounds::union)
                .orElse(null);
        double end = debrief.endSeconds();
        return step(RESULT, Message.of("report.step.result"), debrief.story(), new Times(end, end, end), battlefield);
    }

    private Step of(Phase phase) {
        return step(
                phase.id(),
                phase.title(),
                phase.summary(),
                new Times(phase.startSeconds(), phase.startSeconds(), phase.endSeconds()),
                phase.box());
    }

    private Step of(Movement movement) {
        return step(
                movement.id(),
                movement.title(),
                movement.summary(),
                new Times(movement.startSeconds(), movement.startSeconds(), movement.endSeconds()),
                movement.box());
    }

    private Step of(Finding finding) {
        return step(
                finding.id(),
                finding.title(),
                finding.summary(),
                new Times(finding.startSeconds(), finding.peakSeconds(), finding.endSeconds()),
                finding.box());
    }

    public Step of(AgendaItem item) {
        return step(
                item.id(),
                item.title(),
                item.summary(),
                new Times(item.startSeconds(), item.startSeconds(), item.endSeconds()),
                item.box());
    }

    /** In the debrief's seconds. A step opens at the one in the middle. */
    private record Times(double from, double shown, double to) {}

    private Step step(String id, Message title, Message text, Times times, @Nullable Bounds box) {
        BigDecimal seconds =
                BigDecimal.valueOf(msAt(times.shown()) - firstMs, 3).stripTrailingZeros();
        return new Step(
                id,
                worded(title, Step.MAX_TITLE),
                worded(text, Step.MAX_TEXT),
                "",
                msAt(times.from()),
                msAt(times.to()),
                "?t=" + seconds.toPlainString() + (id.equals(RESULT) ? "" : "&chapter=" + id),
                box == null
                        ? null
                        : box.grown(Math.rint(
                                Math.max(LEAST_MARGIN_METRES, MARGIN_SHARE * Math.min(box.width(), box.depth())))),
                new Step.Origin(id, debrief.hideKills(), false),
                "");
    }

    /** A mission's own names and messages may be of any length, and the step must be fit to save. */
    private String worded(Message message, int most) {
        String text = wording.text(message);
        return text.length() <= most ? text : text.substring(0, text.offsetByCodePoints(most - 1, -1)) + "…";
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
