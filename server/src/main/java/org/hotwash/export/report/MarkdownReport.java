package org.hotwash.export.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hotwash.export.report.Markdown.escape;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hotwash.review.Bookmark;

/** The report without its pictures, with tables as GitHub writes them. */
public record MarkdownReport(Report report, OutputStream target) {
    public void write() throws IOException {
        ReportTables tables = new ReportTables(report);
        print("# " + escape(report.title()) + "\n");
        block(escape(report.subtitle()));
        block(escape(report.wording().text(report.debrief().summary())));
        block(report.headline().entrySet().stream()
                .map(figure -> "- **" + escape(text(figure.getKey())) + ":** " + escape(figure.getValue()))
                .collect(Collectors.joining("\n")));
        if (report.links().known()) {
            block(Markdown.link(escape(text("report.watch")), report.links().page()));
        }
        section(text("statistics.table.sides"), tables.sides());
        lessons(Bookmark.Verdict.SUSTAIN);
        lessons(Bookmark.Verdict.IMPROVE);
        section(text("report.timeline"), tables.timeline());
        chapters(tables);
        for (Map.Entry<String, Table<?>> table : tables.statistics().entrySet()) {
            section(table.getKey(), table.getValue());
        }
    }

    private void lessons(Bookmark.Verdict verdict) throws IOException {
        List<Report.Lesson> lessons = report.lessons(verdict);
        if (!lessons.isEmpty()) {
            block("## " + escape(report.heading(verdict)));
            block(lessons.stream()
                    .map(lesson -> "- " + cell(lesson.moment()) + " " + escape(lesson.comment())
                            + (lesson.author().isBlank() ? "" : " — " + escape(lesson.author())))
                    .collect(Collectors.joining("\n")));
        }
    }

    private void chapters(ReportTables tables) throws IOException {
        for (Report.Chapter chapter : report.chapters()) {
            if (chapter.number() == 1) {
                block("## " + escape(text("report.mainEngagements")));
            }

            block("### " + chapter.number() + ". "
                    + escape(report.wording().text(chapter.item().title())));
            block(ReportText.joined(cell(report.span(chapter)), escape(report.circumstances(chapter))));
            block(escape(report.wording().text(chapter.item().summary())));
            table(tables.parts(chapter.engagement()));
        }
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
