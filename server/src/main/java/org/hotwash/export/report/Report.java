package org.hotwash.export.report;

import java.awt.Color;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.Release;
import org.hotwash.debrief.Debrief;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.picture.Palette;
import org.hotwash.messages.Wording;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.verdict.Cause;
import org.hotwash.review.Bookmark;
import org.hotwash.review.Notes;
import org.hotwash.review.Outline;
import org.hotwash.review.RunningOrder;
import org.jspecify.annotations.Nullable;

/** What a report is made from, and the words at its head and foot, which its formats share. */
public record Report(
        ExportInput input, Outline outline, RunningOrder order, Notes notes, ReplayLinks links, Wording wording) {
    /** A bookmark or a loss, with its moment as the reader counts it. The author may be empty. */
    record Remark(Cell moment, String comment, String author) {}

    /** How one side fared: its dead, and what goes with that. */
    record Score(int force, String dead, String facts) {}

    /** The site's address is empty if unknown. */
    public static Report of(ExportInput input, String site, Wording wording) throws IOException {
        return new Report(
                input,
                input.outline(wording),
                input.order(wording),
                input.notes().get(),
                ReplayLinks.onSite(site, input.source().manifest().id()),
                wording);
    }

    Debrief debrief() {
        return outline.debrief();
    }

    MissionInfo mission() {
        return input.source().manifest().mission();
    }

    ReportText text() {
        return new ReportText(wording);
    }

    String title() {
        return text().title(mission(), input.source().manifest().part());
    }

    String subtitle() {
        MissionInfo mission = mission();
        int players = debrief().players().size();
        return ReportText.joined(
                ReportText.terrain(mission),
                mission.dateOnly()
                        ? text().day(mission.startedAt())
                        : text().date(mission.startedAt().plusMillis(outline.firstMs())),
                text().length(debrief().countedSeconds()),
                counted("report.players", players),
                mission.tag(),
                mission.author().isBlank() ? "" : wording.text("report.author", Map.of("author", mission.author())));
    }

    String result() {
        return wording.text(debrief().result());
    }

    /** Of the sides that had players or losses. */
    List<Score> scores() {
        List<Score> scores = new ArrayList<>();
        for (int force = 0; force < debrief().sides().size(); force++) {
            Debrief.Force side = debrief().sides().get(force);
            Integer deaths = side.figures().deaths();
            if (deaths != null && deaths + side.players() > 0) {
                String facts = ReportText.joined(
                        counted("report.players", side.players()),
                        counted("report.byOwnSide", side.deathsBy().get(Cause.FRIENDLY)),
                        counted("agenda.vehiclesLost", side.figures().vehiclesLost()));
                scores.add(new Score(force, wording.text("agenda.dead", Map.of("count", deaths)), facts));
            }
        }
        return scores;
    }

    /** Empty for none, or where it is not known. */
    String counted(String id, @Nullable Integer count) {
        return count == null || count == 0 ? "" : wording.text(id, Map.of("count", count));
    }

    /** The leader's mission and intent by their headings, as far as they are written. */
    Map<String, String> brief() {
        Map<String, String> brief = new LinkedHashMap<>();
        brief.put(wording.text("order.mission"), order.missionStatement().strip());
        brief.put(wording.text("order.intent"), order.intent().strip());
        brief.values().removeIf(String::isEmpty);
        return brief;
    }

    String heading(Bookmark.Verdict verdict) {
        return wording.text(verdict == Bookmark.Verdict.SUSTAIN ? "verdict.sustain" : "verdict.improve");
    }

    List<Remark> lessons(Bookmark.Verdict verdict) {
        List<Remark> lessons = new ArrayList<>();
        for (Bookmark bookmark : notes.bookmarks()) {
            if (bookmark.verdict() == verdict) {
                double seconds = Math.max(0, secondsOf(bookmark.ms()));
                String link = bookmark.view().isEmpty() ? links.at(seconds, null) : links.withQuery(bookmark.view());
                lessons.add(new Remark(
                        Cell.linked(ReportText.elapsed(seconds), link), bookmark.comment(), bookmark.author()));
            }
        }
        return lessons;
    }

    String footer() {
        return ReportText.joined(
                wording.text("report.madeBy", Map.of("version", Release.VERSION)),
                wording.text("report.timesCountFromStart"),
                debrief().hideKills() ? wording.text("report.killsHidden") : "");
    }

    double secondsOf(long packageMs) {
        return (packageMs - outline.firstMs()) / 1000.0;
    }

    Color colourOf(int force) {
        return Palette.LIGHT.legible(debrief().sides().get(force).colour());
    }

    /** The dot before a side's name. */
    String swatch(int force) {
        return "<i class=\"swatch\" style=\"background:" + Svg.hex(colourOf(force)) + "\"></i>";
    }
}
