package org.hotwash.export.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hotwash.export.format.Html.escape;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.hotwash.Release;
import org.hotwash.debrief.Charts;
import org.hotwash.review.Bookmark;

/** The report as one printable page, which has no script and loads nothing. */
public record HtmlReport(Report report, OutputStream target) {
    public void write() throws IOException {
        ReportTables tables = new ReportTables(report);
        List<Report.Chapter> chapters = report.chapters();
        MapFigures maps = new MapFigures(report, chapters);
        head();
        print("<p class=\"summary\">"
                + escape(report.wording().text(report.debrief().summary())) + "</p>\n");
        table(tables.sides());
        print(maps.overview());
        lessons();
        charts(chapters);
        section(text("report.timeline"), "timeline", tables.timeline());
        for (Report.Chapter chapter : chapters) {
            chapter(chapter, maps.of(chapter), tables.parts(chapter.engagement()));
        }
        for (Map.Entry<String, Table<?>> table : tables.statistics().entrySet()) {
            section(table.getKey(), "statistics", table.getValue());
        }
        String footer = ReportText.joined(
                report.wording().text("report.madeBy", Map.of("version", Release.VERSION)),
                text("report.timesCountFromStart"),
                report.debrief().hideKills() ? text("report.killsHidden") : "",
                maps.attribution());
        print("</main>\n<footer>" + escape(footer) + "</footer>\n</body>\n</html>\n");
    }

    private void head() throws IOException {
        print("""
                <!doctype html>
                <html lang="%5$s">
                <head>
                <meta charset="utf-8">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%1$s · %4$s</title>
                <link rel="icon" href="data:,">
                <style>%2$s</style>
                </head>
                <body>
                <header>
                <p class="eyebrow">%4$s</p>
                <h1>%1$s</h1>
                <p>%3$s</p>
                <dl>
                """.formatted(
                        escape(report.title()),
                        IOUtils.resourceToString("/org/hotwash/export/report/report.css", UTF_8),
                        escape(report.subtitle()),
                        escape(text("report.name")),
                        report.wording().language()));
        for (Map.Entry<String, String> figure : report.headline().entrySet()) {
            print("<div><dt>" + escape(text(figure.getKey())) + "</dt><dd>" + escape(figure.getValue())
                    + "</dd></div>");
        }
        print("</dl>\n");
        if (report.links().known()) {
            print("<a class=\"watch\" href=\"" + escape(report.links().page()) + "\">" + escape(text("report.watch"))
                    + "</a>\n");
        }
        print("</header>\n<main>\n");
    }

    private void lessons() throws IOException {
        if (!report.notes().bookmarks().isEmpty()) {
            print("<div class=\"pair\">\n");
            lessons(Bookmark.Verdict.SUSTAIN);
            lessons(Bookmark.Verdict.IMPROVE);
            print("</div>\n");
        }
    }

    private void lessons(Bookmark.Verdict verdict) throws IOException {
        List<Report.Lesson> lessons = report.lessons(verdict);
        if (lessons.isEmpty()) {
            return;
        }
        print("<section class=\"lessons " + verdict.name().toLowerCase(Locale.ROOT) + "\"><h2>"
                + escape(report.heading(verdict)) + "</h2><ul>\n");
        for (Report.Lesson lesson : lessons) {
            print("<li><p>" + escape(lesson.comment()) + "</p><small>"
                    + ReportText.joined(cell(lesson.moment()), escape(lesson.author())) + "</small></li>\n");
        }
        print("</ul></section>\n");
    }

    private void charts(List<Report.Chapter> chapters) throws IOException {
        Charts charts = report.debrief().charts();
        if (charts.seconds().size() > 1 && !charts.sides().isEmpty()) {
            print("<div class=\"pair\">\n");
            print(new Chart(report, Charts.Lines::strength)
                    .draw("chart.measure.strength", "report.chart.strength", chapters));
            print(new Chart(report, Charts.Lines::losses)
                    .draw("chart.measure.losses", "report.chart.losses", chapters));
            print("</div>\n");
        }
    }

    private void chapter(Report.Chapter chapter, String map, Table<?> sides) throws IOException {
        print("<section class=\"chapter\"><h2><span class=\"number\">" + chapter.number() + "</span> "
                + escape(report.wording().text(chapter.item().title())) + "</h2>\n<p class=\"muted\">"
                + ReportText.joined(cell(report.span(chapter)), escape(report.circumstances(chapter))) + "</p>\n<p>"
                + escape(report.wording().text(chapter.item().summary())) + "</p>\n" + map);
        table(sides);
        print("</section>\n");
    }

    private void section(String title, String style, Table<?> table) throws IOException {
        if (table.size() > 0) {
            print("<section class=\"" + style + "\"><h2>" + escape(title) + "</h2>\n");
            table(table);
            print("</section>\n");
        }
    }

    private void table(Table<?> table) throws IOException {
        if (table.size() == 0) {
            return;
        }
        // A table scrolls on a phone, so the keyboard must be able to reach it.
        print("<div class=\"table\" tabindex=\"0\"><table><thead><tr>");
        for (Table.Column column : table.columns()) {
            print((column.numeric() ? "<th class=\"n\">" : "<th>") + escape(column.heading()) + "</th>");
        }
        print("</tr></thead><tbody>\n");
        for (int row = 0; row < table.size(); row++) {
            print("<tr>");
            for (Table.Column column : table.columns()) {
                print((column.numeric() ? "<td class=\"n\">" : "<td>")
                        + cell(column.cells().get(row)) + "</td>");
            }
            print("</tr>\n");
        }
        print("</tbody></table></div>\n");
    }

    private String cell(Cell cell) {
        String text = (cell.force() == null ? "" : Svg.swatch(report.colourOf(cell.force()))) + escape(cell.text());
        return cell.link().isEmpty() ? text : "<a href=\"" + escape(cell.link()) + "\">" + text + "</a>";
    }

    private void print(String text) throws IOException {
        target.write(text.getBytes(UTF_8));
    }

    private String text(String id) {
        return report.wording().text(id);
    }
}
