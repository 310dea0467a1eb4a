package org.hotwash.export.report;

import static java.util.Objects.requireNonNull;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Engagement;
import org.hotwash.export.format.Html;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Side;
import org.hotwash.recording.PackageReader;
import org.hotwash.review.Bookmark;
import org.hotwash.review.Notes;
import org.hotwash.terrain.atlas.Atlas;
import org.jspecify.annotations.Nullable;

/** What a report is made from, and the choices that its formats share. */
public record Report(PackageReader source, Debrief debrief, Notes notes, Atlas atlas, ReplayLinks links) {
    private static final int MAIN_ENGAGEMENTS = 6;
    private static final int TIMELINE_ITEMS = 16;
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    /** One of the main engagements, numbered from 1 in order of time. */
    record Chapter(int number, AgendaItem item, Engagement engagement) {
        String span() {
            return ReportText.clock(engagement.startSeconds()) + " to " + ReportText.clock(engagement.endSeconds());
        }
    }

    /** A bookmark, with its moment as the reader counts it. */
    record Lesson(Cell moment, String comment, String author) {}

    MissionInfo mission() {
        return source.manifest().mission();
    }

    String title() {
        return ReportText.title(mission(), source.manifest().part());
    }

    String subtitle() {
        MissionInfo mission = mission();
        return ReportText.joined(
                ReportText.terrain(mission),
                DAY.format(mission.startedAt().plusMillis(source.manifest().firstMs())),
                mission.tag(),
                mission.author().isBlank() ? "" : "by " + mission.author());
    }

    /** The figures at its head, by name. */
    Map<String, String> headline() {
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put("Length", ReportText.length(debrief.durationSeconds()));
        figures.put("Players", ReportText.number(debrief.players().size()));
        figures.put("Engagements", ReportText.number(debrief.engagements().size()));
        debrief.sides().stream()
                .map(force -> force.figures().deaths())
                .filter(Objects::nonNull)
                .reduce(Integer::sum)
                .ifPresent(deaths -> figures.put("Deaths", ReportText.number(deaths)));
        if (debrief.winner() != null) {
            figures.put("Winner", debrief.nameOf(debrief.winner()));
        }
        return figures;
    }

    List<Chapter> chapters() {
        List<Chapter> chapters = new ArrayList<>();
        for (AgendaItem item : best(item -> item.kind() == AgendaItem.Kind.ENGAGEMENT, MAIN_ENGAGEMENTS)) {
            chapters.add(new Chapter(
                    chapters.size() + 1, item, debrief.engagements().get(requireNonNull(item.engagement()))));
        }
        return chapters;
    }

    List<AgendaItem> timeline() {
        return best(item -> true, TIMELINE_ITEMS);
    }

    private List<AgendaItem> best(Predicate<AgendaItem> wanted, int count) {
        return debrief.agenda().stream()
                .filter(wanted)
                .sorted(Comparator.comparing((AgendaItem item) -> !item.highlight())
                        .thenComparingInt(AgendaItem::rank))
                .limit(count)
                .sorted(Comparator.comparingDouble(AgendaItem::startSeconds))
                .toList();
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

    /** Where it was, who opened it, and at what ranges it was fought. */
    String circumstances(Chapter chapter) {
        Engagement engagement = chapter.engagement();
        Engagement.Opening opening = engagement.firstFire();
        Engagement.Ranges ranges = engagement.ranges();
        String grid = engagement.place().grid();
        return ReportText.joined(
                chapter.item().title().contains(grid) ? "" : "Grid " + grid,
                opening == null ? "" : debrief.nameOf(opening.side()) + " fired first",
                ranges == null
                        ? ""
                        : ranges.shortest() == ranges.longest()
                                ? "Range " + ReportText.metres(ranges.median())
                                : "Ranges " + ReportText.number(ranges.shortest()) + " to "
                                        + ReportText.metres(ranges.longest()) + ", median "
                                        + ReportText.metres(ranges.median()));
    }

    double secondsOf(long packageMs) {
        return (packageMs - source.manifest().firstMs()) / 1000.0;
    }

    /** Safe to put in an attribute. Grey for what has no side. */
    String colourOf(@Nullable Side side) {
        return debrief.sides().stream()
                .filter(force -> force.side() == side)
                .map(force -> Html.escape(force.colour()))
                .findFirst()
                .orElse("#7C8792");
    }
}
