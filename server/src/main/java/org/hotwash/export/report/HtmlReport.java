package org.hotwash.export.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.hotwash.export.format.Html.escape;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hotwash.Release;
import org.hotwash.debrief.Charts;
import org.hotwash.debrief.Engagement;
import org.hotwash.review.Bookmark;

/** The report as one printable page, which has no script and loads nothing. */
public final class HtmlReport {
    private final Report report;
    private final ReportTables tables;
    private final Writer out;

    private HtmlReport(Report report, Writer out) {
        this.report = report;
        this.out = out;
        tables = new ReportTables(report);
    }

    /** Leaves the target open. */
    public static void write(Report report, OutputStream target) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(target, UTF_8));
        new HtmlReport(report, out).write();
        out.flush();
    }

    private void write() throws IOException {
        List<Report.Chapter> chapters = report.chapters();
        MapFigures maps = new MapFigures(report, chapters);
        head();
        out.write("<p class=\"summary\">" + escape(report.debrief().summary()) + "</p>\n");
        table(tables.sides());
        out.write(maps.overview());
        lessons();
        charts(chapters);
        section("Timeline", "timeline", tables.timeline());
        for (Report.Chapter chapter : chapters) {
            chapter(chapter, maps.of(chapter));
        }
        for (Map.Entry<String, Table<?>> table : tables.statistics().entrySet()) {
            section(table.getKey(), "statistics", table.getValue());
        }
        out.write("</main>\n<footer>"
                + escape(ReportText.joined(
                        "Made by Hotwash " + Release.VERSION,
                        "Times count from the start of the recording",
                        report.debrief().hideKills() ? "Individual kill counts are hidden" : "",
                        maps.attribution()))
                + "</footer>\n</body>\n</html>\n");
    }

    private void head() throws IOException {
        out.write("""
                <!doctype html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%1$s · After-action report</title>
                <link rel="icon" href="data:,">
                <style>%2$s</style>
                </head>
                <body>
                <header>
                <p class="eyebrow">After-action report</p>
                <h1>%1$s</h1>
                <p>%3$s</p>
                <dl>
                """.formatted(escape(report.title()), style(), escape(report.subtitle())));
        for (Map.Entry<String, String> figure : report.headline().entrySet()) {
            out.write("<div><dt>" + figure.getKey() + "</dt><dd>" + escape(figure.getValue()) + "</dd></div>");
        }
        out.write("</dl>\n");
        if (report.links().known()) {
            out.write("<a class=\"watch\" href=\"" + escape(report.links().page()) + "\">Watch the replay</a>\n");
        }
        out.write("</header>\n<main>\n");
    }

    private void lessons() throws IOException {
        if (!report.notes().bookmarks().isEmpty()) {
            out.write("<div class=\"pair\">\n");
            lessons("Sustain", Bookmark.Verdict.SUSTAIN);
            lessons("Improve", Bookmark.Verdict.IMPROVE);
            out.write("</div>\n");
        }
    }

    private void lessons(String title, Bookmark.Verdict verdict) throws IOException {
        List<Report.Lesson> lessons = report.lessons(verdict);
        if (lessons.isEmpty()) {
            return;
        }
        out.write("<section class=\"lessons " + title.toLowerCase(Locale.ROOT) + "\"><h2>" + title + "</h2><ul>\n");
        for (Report.Lesson lesson : lessons) {
            out.write("<li><p>" + escape(lesson.comment()) + "</p><small>"
                    + ReportText.joined(cell(lesson.moment()), escape(lesson.author())) + "</small></li>\n");
        }
        out.write("</ul></section>\n");
    }

    private void charts(List<Report.Chapter> chapters) throws IOException {
        Charts charts = report.debrief().charts();
        if (charts.seconds().size() > 1 && !charts.sides().isEmpty()) {
            out.write("<div class=\"pair\">\n");
            out.write(new Chart(report, Charts.Lines::strength).draw("Strength", chapters));
            out.write(new Chart(report, Charts.Lines::losses).draw("Losses", chapters));
            out.write("</div>\n");
        }
    }

    private void chapter(Report.Chapter chapter, String map) throws IOException {
        Engagement engagement = chapter.engagement();
        Cell span = Cell.linked(chapter.span(), report.links().at(engagement.startSeconds(), engagement.box()));
        out.write("<section class=\"chapter\"><h2><span class=\"number\">" + chapter.number() + "</span> "
                + escape(chapter.item().title()) + "</h2>\n<p class=\"muted\">"
                + ReportText.joined(cell(span), escape(report.circumstances(chapter))) + "</p>\n<p>"
                + escape(chapter.item().summary()) + "</p>\n" + map);
        table(tables.parts(engagement));
        out.write("</section>\n");
    }

    private void section(String title, String style, Table<?> table) throws IOException {
        if (table.size() > 0) {
            out.write("<section class=\"" + style + "\"><h2>" + title + "</h2>\n");
            table(table);
            out.write("</section>\n");
        }
    }

    private void table(Table<?> table) throws IOException {
        if (table.size() == 0) {
            return;
        }
        // A table scrolls on a phone, so the keyboard must be able to reach it.
        out.write("<div class=\"table\" tabindex=\"0\"><table><thead><tr>");
        for (Table.Column column : table.columns()) {
            out.write((column.numeric() ? "<th class=\"n\">" : "<th>") + column.heading() + "</th>");
        }
        out.write("</tr></thead><tbody>\n");
        for (int row = 0; row < table.size(); row++) {
            out.write("<tr>");
            for (Table.Column column : table.columns()) {
                out.write((column.numeric() ? "<td class=\"n\">" : "<td>")
                        + cell(column.cells().get(row)) + "</td>");
            }
            out.write("</tr>\n");
        }
        out.write("</tbody></table></div>\n");
    }

    private String cell(Cell cell) {
        String text = (cell.side() == null ? "" : Svg.swatch(report.colourOf(cell.side()))) + escape(cell.text());
        return cell.link().isEmpty() ? text : "<a href=\"" + escape(cell.link()) + "\">" + text + "</a>";
    }

    private static String style() throws IOException {
        try (InputStream in = requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
