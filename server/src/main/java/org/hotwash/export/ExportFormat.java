package org.hotwash.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.export.acmi.AcmiExport;
import org.hotwash.export.athena.AthenaExport;
import org.hotwash.export.csv.CsvExport;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.geojson.GeoJsonExport;
import org.hotwash.export.ocap.OcapExport;
import org.hotwash.export.offline.OfflinePage;
import org.hotwash.export.report.HtmlReport;
import org.hotwash.export.report.MarkdownReport;
import org.hotwash.export.report.Report;
import org.hotwash.io.json.Json;
import org.hotwash.messages.Wording;

/**
 * A kind of file that can be made from a recording. Each in {@link #EXPORTS} or {@link #REPORTS} gets its route, its
 * value of {@code --format} and its line of help from there.
 *
 * @param suffix what follows the recording's stem in its name
 */
public record ExportFormat(String key, String suffix, String mediaType, String help, Maker maker) {
    /** Writes the file, and leaves the target open. */
    public interface Maker {
        void write(ExportInput input, Options options, OutputStream target) throws IOException;
    }

    /** The site's address is for links, and is empty if unknown. */
    public record Options(String site, Wording wording, Path scratchFolder) {}

    private static final String HTML = "text/html; charset=utf-8";
    private static final String ZIP = "application/zip";

    public static final ExportFormat OCAP2 = new ExportFormat(
            "ocap2",
            ".json.gz",
            "application/gzip",
            "a gzipped OCAP v1 recording (the default).",
            (input, options, target) -> OcapExport.write(input.source(), target, options.scratchFolder()));

    public static final ExportFormat CSV = csv(new CsvExport(null, false));

    public static final List<ExportFormat> EXPORTS = List.of(
            OCAP2,
            new ExportFormat(
                    "html",
                    ".html",
                    HTML,
                    "one file that replays the mission offline.",
                    (input, options, target) -> OfflinePage.write(input, options.wording(), target)),
            CSV,
            new ExportFormat(
                    "geojson",
                    ".geojson",
                    "application/geo+json",
                    "tracks, kills and engagements.",
                    (input, options, target) -> GeoJsonExport.write(input, target, options.scratchFolder())),
            // Under a type of text, some browsers would add .txt to the name.
            new ExportFormat(
                    "acmi",
                    ".txt.acmi",
                    "application/octet-stream",
                    "for Tacview, which it has not been tried with.",
                    (input, options, target) -> AcmiExport.write(input, target)),
            new ExportFormat(
                    "athena",
                    "_athena.zip",
                    ZIP,
                    "a zip for Athena Desktop, which it has not been tried with.",
                    (input, options, target) -> AthenaExport.write(input.source(), target)));

    public static final ExportFormat HTML_REPORT = new ExportFormat(
            "html",
            "_report.html",
            HTML,
            "a printable page with the story, its maps and the findings.",
            (input, options, target) ->
                    new HtmlReport(Report.of(input, options.site(), options.wording()), target).write());

    public static final List<ExportFormat> REPORTS = List.of(
            HTML_REPORT,
            new ExportFormat(
                    "markdown",
                    "_report.md",
                    "text/markdown; charset=utf-8",
                    "the same without pictures.",
                    (input, options, target) ->
                            new MarkdownReport(Report.of(input, options.site(), options.wording()), target).write()),
            new ExportFormat(
                    "json", "_report.json", "application/json", "the whole debrief.", (input, options, target) -> {
                        Json.MAPPER.writeValue(target, input.debrief().get());
                        target.write('\n');
                    }));

    /** {@link #CSV} with a choice of table or separator. */
    public static ExportFormat csv(CsvExport csv) {
        CsvExport.Table table = csv.table();
        return new ExportFormat(
                "csv",
                table == null ? "_tables.zip" : "_" + table.key() + ".csv",
                table == null ? ZIP : "text/csv; charset=utf-8",
                "the debrief's tables, as a zip.",
                (input, options, target) -> csv.write(input.debrief().get(), target));
    }
}
