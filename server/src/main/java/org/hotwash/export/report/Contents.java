package org.hotwash.export.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Engagement;
import org.hotwash.debrief.Finding;
import org.hotwash.debrief.Movement;
import org.hotwash.debrief.Phase;
import org.hotwash.review.Drawing;
import org.hotwash.review.MapPoint;
import org.hotwash.review.Outline;
import org.hotwash.review.Step;
import org.hotwash.terrain.Bounds;

/**
 * What the report tells, and in what order: the leader's steps if they have shaped any, and otherwise the summary, the
 * phases and the findings. Words and times all come from the steps that the player shows.
 */
final class Contents {
    /** Points under a heading, which may be empty. */
    record Section(String heading, List<Point> points) {}

    private final Map<String, Step> offered = new LinkedHashMap<>();
    private final Set<String> proposed;
    private final Map<String, Chapter> chapters;
    private final Report report;
    private final Debrief debrief;

    Contents(Report report) {
        this.report = report;
        debrief = report.debrief();
        chapters = Chapter.allOf(debrief, report.wording());
        report.outline().chapters().forEach(step -> offered.put(step.id(), step));
        // The player's story also lists the outcome, which is not offered as a step.
        debrief.agenda()
                .forEach(item -> offered.putIfAbsent(item.id(), report.outline().of(item)));
        proposed = report.outline().steps().stream().map(Step::id).collect(Collectors.toSet());
    }

    List<Section> sections() {
        List<Section> sections = report.order().shaped()
                ? List.of(new Section("", numbered(report.order().steps(), step -> true)))
                : List.of(
                        new Section("", List.of(summary())),
                        new Section(
                                report.wording().text("agenda.phases"),
                                numbered(
                                        stepsOf(debrief.phases().stream().map(Phase::id)),
                                        step -> proposed.contains(step.id()))),
                        new Section(
                                report.wording().text("agenda.findings"),
                                numbered(stepsOf(findingIds().filter(proposed::contains)), step -> true)));
        return sections.stream().filter(section -> !section.points().isEmpty()).toList();
    }

    /** Those that rank too low to be proposed, unless the leader has taken them in. What the leader dropped stays out. */
    List<Point> moreFindings() {
        Set<String> told =
                report.order().steps().stream().map(Contents::chapterIdOf).collect(Collectors.toSet());
        return stepsOf(findingIds().filter(id -> !proposed.contains(id) && !told.contains(id))).stream()
                .map(step -> pointOf(step, 0, false))
                .toList();
    }

    /** The mission and the intent go with the drawn plan, as when they are presented. */
    Optional<Point> plan() {
        List<MapPoint> points = report.notes().drawings().stream()
                .filter(Drawing::plan)
                .flatMap(drawing -> drawing.points().stream())
                .toList();
        long ms = report.outline().briefingMs();
        String view = "?t=" + (long) report.secondsOf(ms) + "&plan=drawn";
        String title = report.wording().text("plan.key");
        return points.stream()
                .map(point -> Bounds.around(point.east(), point.north(), 0))
                .reduce(Bounds::union)
                .map(box -> box.grown(Math.max(box.width(), box.depth()) / 8))
                .map(box -> pointOf(new Step("plan", title, "", "", ms, ms, view, box, null, ""), 0, true));
    }

    /** What is folded inside a point, as {@code 2 movements · 5 fights · 3 events}. */
    String inside(Point point) {
        Set<String> ids = point.parts().stream().map(part -> part.step().id()).collect(Collectors.toSet());
        int movements = (int) debrief.movements().stream()
                .map(Movement::id)
                .filter(ids::contains)
                .count();
        int fights = (int) debrief.engagements().stream()
                .map(Engagement::id)
                .filter(ids::contains)
                .count();
        return ReportText.joined(
                report.counted("agenda.movements", movements),
                report.counted("agenda.fights", fights),
                report.counted("agenda.events", ids.size() - movements - fights));
    }

    /** With one phase, its map would show the same losses again. */
    private Point summary() {
        long phases = debrief.phases().stream()
                .filter(phase -> proposed.contains(phase.id()))
                .count();
        Step result = stepsOf(Stream.of(Outline.RESULT)).get(0);
        return pointOf(result, 0, phases == 0 || (phases > 1 && result.box() != null));
    }

    private Stream<String> findingIds() {
        return debrief.findings().stream().map(Finding::id);
    }

    private List<Step> stepsOf(Stream<String> ids) {
        return ids.flatMap(id -> Stream.ofNullable(offered.get(id))).toList();
    }

    private List<Point> numbered(List<Step> steps, Predicate<Step> pictured) {
        return IntStream.range(0, steps.size())
                .mapToObj(index -> pointOf(steps.get(index), index + 1, pictured.test(steps.get(index))))
                .toList();
    }

    private static String chapterIdOf(Step step) {
        Step.Origin origin = step.origin();
        return step.parameter("chapter")
                .orElse(origin != null && origin.chapter().equals(Outline.RESULT) ? Outline.RESULT : "");
    }

    private Point pointOf(Step step, int number, boolean pictured) {
        String id = chapterIdOf(step);
        Chapter chapter = chapters.getOrDefault(id, Chapter.NONE);
        Step today = offered.get(id);
        // The chapter's figures are not those of a stretch that the leader, or an earlier analysis, has cut otherwise.
        boolean whole = today != null && today.fromMs() == step.fromMs() && today.toMs() == step.toMs();
        List<Point> parts = stepsOf(chapter.parts().stream()).stream()
                .filter(part -> whole || (part.fromMs() >= step.fromMs() && part.fromMs() <= step.toMs()))
                .sorted(Comparator.comparingLong(Step::fromMs))
                .map(part -> pointOf(part, 0, false))
                .toList();
        return new Point(
                step,
                chapter,
                number,
                report.order().shaped() || id.equals(Outline.RESULT) ? chapter.label() : "",
                // The report begins with the result.
                id.equals(Outline.RESULT) ? report.wording().text(debrief.summary()) : step.text(),
                Cell.linked(when(step), report.links().to(step)),
                whole ? lossesOf(chapter) : List.of(),
                parts,
                pictured);
    }

    private String when(Step step) {
        double seconds = (step.toMs() - step.fromMs()) / 1000.0;
        return ReportText.joined(
                ReportText.elapsed(report.secondsOf(step.fromMs())),
                seconds >= 1 ? report.text().length(seconds) : "");
    }

    private List<Cell> lossesOf(Chapter chapter) {
        List<Cell> losses = new ArrayList<>();
        for (int force = 0; force < debrief.sides().size(); force++) {
            int count = chapter.deathsOf(force, debrief);
            if (count > 0) {
                Map<String, ?> lost = Map.of("side", debrief.nameOf(force), "count", count);
                losses.add(Cell.of(report.wording().text("agenda.sideLost", lost), force));
            }
        }
        return losses;
    }
}
