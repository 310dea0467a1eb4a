package org.hotwash.export.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hotwash.export.report.Markdown.escape;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.review.Bookmark;

/** The report without its pictures, with tables as GitHub writes them. */
public record MarkdownReport(Report report, OutputStream target) {
    public void write() throws IOException {
        ReportTables tables = new ReportTables(report);
        print("# " + escape(report.title()) + "\n");
        block(escape(report.subtitle()));
        block("**" + escape(report.result()) + "**");
        bullets(report.scores().stream()
                .map(score -> escape(
                        ReportText.joined(report.debrief().nameOf(score.force()), score.dead(), score.facts()))));
        if (report.links().known()) {
            block(Markdown.link(escape(text("report.watch")), report.links().page()));
        }
        for (Map.Entry<String, String> part : report.brief().entrySet()) {
            block("## " + escape(part.getKey()));
            lines("", part.getValue());
        }
        Contents contents = new Contents(report);
        for (Contents.Section section : contents.sections()) {
            block(section.heading().isEmpty() ? "" : "## " + escape(section.heading()));
            for (Point point : section.points()) {
                point(point, section.heading().isEmpty() ? "## " : "### ", tables);
            }
        }
        List<Point> more = contents.moreFindings();
        if (!more.isEmpty()) {
            block("## " + escape(report.counted("report.moreFindings", more.size())));
            bullets(more.stream().map(MarkdownReport::briefly));
        }
        lessons(Bookmark.Verdict.SUSTAIN);
        lessons(Bookmark.Verdict.IMPROVE);
        section(text("order.actions"), tables.actions());
        section(text("statistics.table.sides"), tables.sides());
        for (Map.Entry<String, Table<?>> table : tables.statistics().entrySet()) {
            section(table.getKey(), table.getValue());
        }
        block(escape(report.footer()));
    }

    /** Nothing can be folded away here, so of a phase's parts it lists only the highlights. */
    private void point(Point point, String level, ReportTables tables) throws IOException {
        block(level + (point.number() == 0 ? "" : point.number() + ". ") + escape(point.title()));
        if (!point.isSummary()) {
            String losses = point.losses().stream().map(MarkdownReport::cell).collect(Collectors.joining(" · "));
            block(ReportText.joined(escape(point.label()), cell(point.when()), losses));
        }
        block(escape(point.text()));
        lines("> ", point.step().comment());
        remarks(new StepView(report, point).evidence());
        Set<String> highlights = report.debrief().agenda().stream()
                .filter(AgendaItem::highlight)
                .map(AgendaItem::id)
                .collect(Collectors.toSet());
        bullets(point.parts().stream()
                .filter(part -> highlights.contains(part.step().id()))
                .map(MarkdownReport::briefly));
        Optional<Table<?>> table = point.step().parameter("stats").flatMap(tables::named);
        if (table.isPresent()) {
            table(table.get());
        }
    }

    private static String briefly(Point point) {
        return cell(point.when()) + " **" + escape(point.title()) + "**: " + escape(point.text());
    }

    /** What a leader wrote keeps its lines. */
    private void lines(String prefix, String text) throws IOException {
        block(text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> prefix + escape(line))
                .collect(Collectors.joining("  \n")));
    }

    private void bullets(Stream<String> items) throws IOException {
        block(items.map(item -> "- " + item).collect(Collectors.joining("\n")));
    }

    private void lessons(Bookmark.Verdict verdict) throws IOException {
        List<Report.Remark> lessons = report.lessons(verdict);
        if (!lessons.isEmpty()) {
            block("## " + escape(report.heading(verdict)));
            remarks(lessons);
        }
    }

    private void remarks(List<Report.Remark> remarks) throws IOException {
        bullets(remarks.stream()
                .map(remark -> (cell(remark.moment()) + " " + escape(remark.comment())).strip()
                        + (remark.author().isBlank() ? "" : " — " + escape(remark.author()))));
    }

    private void section(String title, Table<?> table) throws IOException {
        if (table.size() > 0) {
            block("## " + escape(title));
            table(table);
        }
    }

    private void table(Table<?> table) throws IOException {
        print("\n");
        row(table, column -> escape(column.heading()));
        row(table, column -> column.numeric() ? "--:" : "---");
        for (int index = 0; index < table.size(); index++) {
            int at = index;
            row(table, column -> cell(column.cells().get(at)));
        }
    }

    private void row(Table<?> table, Function<Table.Column, String> cell) throws IOException {
        print(table.columns().stream().map(cell).collect(Collectors.joining(" | ", "| ", " |\n")));
    }

    private static String cell(Cell cell) {
        return Markdown.link(escape(cell.text()), cell.link());
    }

    private void print(String text) throws IOException {
        target.write(text.getBytes(UTF_8));
    }

    private String text(String id) {
        return report.wording().text(id);
    }

    private void block(String markdown) throws IOException {
        if (!markdown.isEmpty()) {
            print("\n" + markdown + "\n");
        }
    }
}
