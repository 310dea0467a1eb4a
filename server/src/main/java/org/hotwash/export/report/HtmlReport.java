package org.hotwash.export.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hotwash.export.format.Html.escape;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.hotwash.debrief.Debrief;
import org.hotwash.export.picture.Palette;
import org.hotwash.review.Bookmark;

/** The report as one printable page, which has no script and loads nothing. */
public final class HtmlReport {
    private final Report report;
    private final OutputStream target;
    private final Contents contents;
    private final ReportTables tables;

    public HtmlReport(Report report, OutputStream target) {
        this.report = report;
        this.target = target;
        contents = new Contents(report);
        tables = new ReportTables(report);
    }

    public void write() throws IOException {
        List<Contents.Section> sections = contents.sections();
        Optional<Point> plan = contents.plan();
        MapFigures maps = new MapFigures(
                report,
                Stream.concat(plan.stream(), sections.stream().flatMap(section -> section.points().stream()))
                        .filter(Point::pictured)
                        .toList());
        head();
        brief(plan.isPresent() ? maps.of(plan.get()) : "");
        for (Contents.Section section : sections) {
            print("<section>" + element("h2", section.heading()));
            for (Point point : section.points()) {
                point(point, section.heading().isEmpty() ? "h2" : "h3", point.pictured() ? figureOf(point, maps) : "");
            }
            print("</section>\n");
        }
        moreFindings();
        lessons();
        actions();
        figures();
        print("</main>\n" + element("footer", report.footer()) + "\n</body>\n</html>\n");
    }

    private void head() throws IOException {
        print("""
                <!doctype html>
                <html lang="%5$s">
                <head>
                <meta charset="utf-8">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta name="description" content="%6$s">
                <title>%1$s · %4$s</title>
                <link rel="icon" href="data:,">
                <style>%2$s</style>
                </head>
                <body>
                <header>
                <p class="eyebrow">%4$s</p>
                <h1>%1$s</h1>
                <p>%3$s</p>
                <p class="result">%6$s</p>
                <div class="scores">
                """.formatted(
                        escape(report.title()),
                        IOUtils.resourceToString("/org/hotwash/export/report/report.css", UTF_8),
                        escape(report.subtitle()),
                        escape(text("report.name")),
                        report.wording().language(),
                        escape(report.result())));
        for (Report.Score score : report.scores()) {
            Debrief.Force side = report.debrief().sides().get(score.force());
            print("<p style=\"border-color:" + Svg.hex(Palette.DARK.legible(side.colour())) + "\">"
                    + element("b", side.name()) + " " + element("strong", score.dead()) + " "
                    + element("small", score.facts()) + "</p>\n");
        }
        print(link("watch", text("report.watch"), report.links().page()) + "</div>\n</header>\n<main>\n");
    }

    private void brief(String plan) throws IOException {
        if (!report.brief().isEmpty() || !plan.isEmpty()) {
            print("<section class=\"point brief\"><div>");
            for (Map.Entry<String, String> part : report.brief().entrySet()) {
                print(element("h2", part.getKey()) + element("p", part.getValue()));
            }
            print((report.brief().isEmpty() ? element("h2", text("plan.key")) : "") + "</div>" + plan + "</section>\n");
        }
    }

    /** A step that shows a chart has that for its picture. */
    private String figureOf(Point point, MapFigures maps) throws IOException {
        String chart = Arrays.stream(Chart.Measure.values())
                .filter(measure -> point.step()
                        .parameter("chart")
                        .filter(measure.name()::equalsIgnoreCase)
                        .isPresent())
                .map(measure -> Chart.figure(report, measure))
                .collect(Collectors.joining());
        return chart.isEmpty() ? maps.of(point) : chart;
    }

    private void point(Point point, String heading, String figure) throws IOException {
        String number = point.number() == 0 ? "" : "<span class=\"number\">" + point.number() + "</span> ";
        boolean finding = point.chapter().finding() != null;
        print("<article><div class=\"point" + (finding ? " finding" : "") + "\"><div><" + heading + ">" + number
                + element("span", point.title()) + "</" + heading + ">" + (point.isSummary() ? "" : facts(point, true))
                + element("p", point.text())
                + element("blockquote", point.step().comment().strip()));
        List<Report.Remark> evidence = new StepView(report, point).evidence();
        if (!evidence.isEmpty()) {
            print(evidence.stream()
                    .map(line -> "<li><span>" + cell(line.moment()) + "</span> " + element("span", line.comment())
                            + "</li>\n")
                    .collect(Collectors.joining("", "<ul class=\"evidence\">", "</ul>")));
        }
        if (!point.isSummary() && point.pictured()) {
            print(link(
                    "open",
                    text(finding ? "report.seeEvidence" : "report.watchThis"),
                    point.when().link()));
        }
        print("</div>" + figure + "</div>\n");
        if (!point.parts().isEmpty()) {
            print("<details>" + element("summary", contents.inside(point)));
            list(point.parts());
            print("</details>\n");
        }
        Optional<Table<?>> table = point.step().parameter("stats").flatMap(tables::named);
        if (table.isPresent()) {
            table(table.get());
        }
        print("</article>\n");
    }

    private String facts(Point point, boolean labelled) {
        return Stream.of(Stream.of(Cell.of(labelled ? point.label() : ""), point.when()), point.losses().stream())
                .flatMap(cells -> cells)
                .filter(cell -> !cell.text().isEmpty())
                .map(cell -> "<span>" + cell(cell) + "</span>")
                .collect(Collectors.joining(" ", "<p class=\"facts\">", "</p>"));
    }

    private void list(List<Point> points) throws IOException {
        print("<ul class=\"parts\">\n");
        for (Point point : points) {
            print("<li>" + element("b", point.title()) + facts(point, false) + element("p", point.text()) + "</li>\n");
        }
        print("</ul>\n");
    }

    /** They are folded away beside a leader's own choice. */
    private void moreFindings() throws IOException {
        List<Point> more = contents.moreFindings();
        if (!more.isEmpty()) {
            print((report.order().shaped() ? "<details>" : "<details open>")
                    + element("summary", report.counted("report.moreFindings", more.size())));
            list(more);
            print("</details>\n");
        }
    }

    private void lessons() throws IOException {
        print("<div class=\"pair\">");
        for (Bookmark.Verdict verdict : Bookmark.Verdict.values()) {
            List<Report.Remark> lessons = report.lessons(verdict);
            if (!lessons.isEmpty()) {
                print("<section class=\"lessons " + verdict.name().toLowerCase(Locale.ROOT) + "\">"
                        + element("h2", report.heading(verdict)) + "<ul>\n");
                for (Report.Remark lesson : lessons) {
                    print("<li>" + element("p", lesson.comment()) + "<small>"
                            + ReportText.joined(cell(lesson.moment()), escape(lesson.author())) + "</small></li>\n");
                }
                print("</ul></section>\n");
            }
        }
        print("</div>\n");
    }

    private void actions() throws IOException {
        if (!report.order().actions().isEmpty()) {
            print("<section class=\"actions\">" + element("h2", text("order.actions")));
            table(tables.actions());
            print("</section>\n");
        }
    }

    private void figures() throws IOException {
        if (report.debrief().sides().isEmpty()) {
            return;
        }
        print("<section class=\"statistics\">" + element("h2", text("debrief.statistics")) + "<div class=\"pair\">"
                + Chart.figure(report, Chart.Measure.STRENGTH) + Chart.figure(report, Chart.Measure.LOSSES) + "</div>");
        table(tables.sides());
        for (Map.Entry<String, Table<?>> table : tables.statistics().entrySet()) {
            print("<details>" + element("summary", table.getKey()));
            table(table.getValue());
            print("</details>\n");
        }
        print("</section>\n");
    }

    private void table(Table<?> table) throws IOException {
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
        String text = (cell.force() == null ? "" : report.swatch(cell.force())) + escape(cell.text());
        return cell.link().isEmpty() ? text : "<a href=\"" + escape(cell.link()) + "\">" + text + "</a>";
    }

    /** Nothing, without an address. */
    private static String link(String style, String words, String address) {
        return address.isEmpty()
                ? ""
                : "<a class=\"" + style + "\" href=\"" + escape(address) + "\">" + escape(words) + "</a>";
    }

    /** Nothing, without text. */
    private static String element(String name, String text) {
        return text.isEmpty() ? "" : "<" + name + ">" + escape(text) + "</" + name + ">";
    }

    private void print(String text) throws IOException {
        target.write(text.getBytes(UTF_8));
    }

    private String text(String id) {
        return report.wording().text(id);
    }
}
