package org.hotwash.export.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Engagement;
import org.hotwash.export.format.Html;
import org.hotwash.messages.Wording;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.PackageReader;
import org.hotwash.review.Bookmark;
import org.hotwash.review.Notes;
import org.hotwash.terrain.atlas.Atlas;
import org.jspecify.annotations.Nullable;

/** What a report is made from, and the choices that its formats share. */
public record Report(
        PackageReader source,
        Verdicts verdicts,
        Debrief debrief,
        Notes notes,
        Atlas atlas,
        ReplayLinks links,
        Wording wording) {
    private static final int MAIN_ENGAGEMENTS = 6;
    private static final int TIMELINE_ITEMS = 16;

    /** One of the main engagements, numbered from 1 in order of time. */
    record Chapter(int number, AgendaItem item, Engagement engagement) {}

    /** A bookmark, with its moment as the reader counts it. */
    record Lesson(Cell moment, String comment, String author) {}

    MissionInfo mission() {
        return source.manifest().mission();
    }

    ReportText text() {
        return new ReportText(wording);
    }

    String title() {
        return text().title(mission(), source.manifest().part());
    }

    String subtitle() {
        MissionInfo mission = mission();
        return ReportText.joined(
                ReportText.terrain(mission),
                mission.dateOnly()
                        ? text().day(mission.startedAt())
                        : text().date(mission.startedAt()
                                .plusMillis(source.manifest().firstMs())),
                mission.tag(),
                mission.author().isBlank() ? "" : wording.text("report.author", Map.of("author", mission.author())));
    }

    /** The figures at its head, by the ids of their names. */
    Map<String, String> headline() {
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put("details.length", text().length(debrief.countedSeconds()));
        figures.put("details.players", text().number(debrief.players().size()));
        figures.put(
                "statistics.engagements", text().number(debrief.engagements().size()));
        debrief.sides().stream()
                .map(force -> force.figures().deaths())
                .filter(Objects::nonNull)
                .reduce(Integer::sum)
                .ifPresent(deaths -> figures.put("figure.deaths", text().number(deaths)));
        if (debrief.winnerName() != null) {
            figures.put("details.winner", debrief.winnerName());
        }
        return figures;
    }

    List<Chapter> chapters() {
        List<Chapter> chapters = new ArrayList<>();
        for (AgendaItem item : debrief.best(item -> item.kind() == AgendaItem.Kind.ENGAGEMENT, MAIN_ENGAGEMENTS)) {
            chapters.add(new Chapter(
                    chapters.size() + 1, item, debrief.engagements().get(requireNonNull(item.engagement()))));
        }
        return chapters;
    }

    List<AgendaItem> timeline() {
        return debrief.best(item -> true, TIMELINE_ITEMS);
    }

    String heading(Bookmark.Verdict verdict) {
        return wording.text(verdict == Bookmark.Verdict.SUSTAIN ? "verdict.sustain" : "verdict.improve");
    }

    List<Lesson> lessons(Bookmark.Verdict verdict) {
        List<Lesson> lessons = new ArrayList<>();
        for (Bookmark bookmark : notes.bookmarks()) {
            if (bookmark.verdict() == verdict) {
                double seconds = Math.max(0, secondsOf(bookmark.ms()));
                String link = bookmark.view().isEmpty() ? links.at(seconds, null) : links.withQuery(bookmark.view());
                lessons.add(new Lesson(
                        Cell.linked(ReportText.clock(seconds), link), bookmark.comment(), bookmark.author()));
            }
        }
        return lessons;
    }

    /** When it was fought, with a link to its start. */
    Cell span(Chapter chapter) {
        Engagement fight = chapter.engagement();
        Map<String, String> times =
                Map.of("start", ReportText.clock(fight.startSeconds()), "end", ReportText.clock(fight.endSeconds()));
        return Cell.linked(wording.text("report.span", times), links.at(fight.startSeconds(), fight.box()));
    }

    /** Where it was, who opened it, and at what ranges it was fought. */
    String circumstances(Chapter chapter) {
        Engagement.Opening opening = chapter.engagement().firstFire();
        Engagement.Ranges ranges = chapter.engagement().ranges();
        String grid = chapter.engagement().place().grid();
        return ReportText.joined(
                grid == null || wording.text(chapter.item().title()).contains(grid)
                        ? ""
                        : wording.text("terrain.gridSquare", Map.of("reference", grid)),
                opening == null
                        ? ""
                        : wording.text("report.firedFirst", Map.of("side", debrief.nameOf(opening.force()))),
                ranges == null ? "" : describe(ranges));
    }

    private String describe(Engagement.Ranges ranges) {
        return wording.text(
                ranges.shortest() == ranges.longest() ? "report.range" : "report.ranges",
                Map.of("shortest", ranges.shortest(), "median", ranges.median(), "longest", ranges.longest()));
    }

    double secondsOf(long packageMs) {
        return (packageMs - source.manifest().firstMs()) / 1000.0;
    }

    /** Safe to put in an attribute. Grey for what has no side. */
    String colourOf(@Nullable Integer force) {
        return force == null
                ? "#7C8792"
                : Html.escape(debrief.sides().get(force).colour());
    }
}
