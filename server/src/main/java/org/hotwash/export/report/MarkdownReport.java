package org.hotwash.export.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hotwash.export.report.Markdown.escape;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hotwash.debrief.Engagement;
import org.hotwash.review.Bookmark;

/** The report without its pictures, with tables as GitHub writes them. */
public final class MarkdownReport {
    private final Report report;
    private final ReportTables tables;
    private final Writer out;

    private MarkdownReport(Report report, Writer out) {
        this.report = report;
        this.out = out;
        tables = new ReportTables(report);
    }

    /** Leaves the target open. */
    public static void write(Report report, OutputStream target) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(target, UTF_8));
        new MarkdownReport(report, out).write();
        out.flush();
    }

    private void write() throws IOException {
        out.write("# " + escape(report.title()) + "\n");
        block(escape(report.subtitle()));
        block(escape(report.debrief().summary()));
        block(report.headline().entrySet().stream()
                .map(figure -> "- **" + figure.getKey() + ":** " + escape(figure.getValue()))
                .collect(Collectors.joining("\n")));
        if (report.links().known()) {
            block(Markdown.link("Watch the replay", report.links().page()));
        }
        section("Sides", tables.sides());
        lessons("Sustain", Bookmark.Verdict.SUSTAIN);
        lessons("Improve", Bookmark.Verdict.IMPROVE);
        section("Timeline", tables.timeline());
        chapters();
        for (Map.Entry<String, Table<?>> table : tables.statistics().entrySet()) {
            section(table.getKey(), table.getValue());
        }
    }

    private void lessons(String title, Bookmark.Verdict verdict) throws IOException {
        List<Report.Lesson> lessons = report.lessons(verdict);
        if (!lessons.isEmpty()) {
            block("## " + title);
            block(lessons.stream()
                    .map(lesson -> "- " + cell(lesson.moment()) + " " + escape(lesson.comment())
                            + (lesson.author().isBlank() ? "" : " — " + escape(lesson.author())))
                    .collect(Collectors.joining("\n")));
        }
    }

    private void chapters() throws IOException {
        for (Report.Chapter chapter : report.chapters()) {
            if (chapter.number() == 1) {
                block("## Main engagements");
            }
            Engagement engagement = chapter.engagement();
            block("### " + chapter.number() + ". " + escape(chapter.item().title()));
            block(ReportText.joined(
                    Markdown.link(chapter.span(), report.links().at(engagement.startSeconds(), engagement.box())),
                    escape(report.circumstances(chapter))));
            block(escape(chapter.item().summary()));
            table(tables.parts(engagement));
        }
    }

    private void section(String title, Table<?> table) throws IOException {
        if (table.size() > 0) {
            block("## " + title);
            table(table);
        }
    }

    private void table(Table<?> table) throws IOException {
        out.write('\n');
        row(table, Table.Column::heading);
        row(table, column -> column.numeric() ? "--:" : "---");
        for (int index = 0; index < table.size(); index++) {
            int at = index;
            row(table, column -> cell(column.cells().get(at)));
        }
    }

    private void row(Table<?> table, Function<Table.Column, String> cell) throws IOException {
        out.write(table.columns().stream().map(cell).collect(Collectors.joining(" | ", "| ", " |\n")));
    }

    private static String cell(Cell cell) {
        return Markdown.link(escape(cell.text()), cell.link());
    }

    private void block(String markdown) throws IOException {
        if (!markdown.isEmpty()) {
            out.write("\n" + markdown + "\n");
        }
    }
}
