package org.hotwash.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.hotwash.export.acmi.AcmiExport;
import org.hotwash.export.athena.AthenaExport;
import org.hotwash.export.csv.CsvExport;
import org.hotwash.export.geojson.GeoJsonExport;
import org.hotwash.export.offline.OfflinePage;
import org.hotwash.export.report.HtmlReport;
import org.hotwash.export.report.MarkdownReport;
import org.hotwash.export.report.ReplayLinks;
import org.hotwash.export.report.Report;
import org.hotwash.io.json.Json;

/**
 * A kind of file that can be made from a recording.
 *
 * @param suffix what follows the recording's stem in its name
 */
public record ExportFormat(String suffix, String mediaType, Maker maker) {
    private static final String HTML = "text/html; charset=utf-8";

    /** Writes the file, and leaves the target open. */
    public interface Maker {
        void write(ExportInput input, OutputStream target) throws IOException;
    }

    public static ExportFormat offline() {
        return new ExportFormat(
                ".html",
                HTML,
                (input, target) -> OfflinePage.write(
                        input.source(),
                        new OfflinePage.Extras(
                                input.debrief().load(),
                                input.heat().load(),
                                input.notes().load(),
                                input.atlas()),
                        target));
    }

    public static ExportFormat csv(CsvExport csv) {
        Maker maker = (input, target) -> csv.write(input.debrief().load(), target);
        CsvExport.Table table = csv.table();
        return table == null
                ? new ExportFormat("_tables.zip", "application/zip", maker)
                : new ExportFormat("_" + table.key() + ".csv", "text/csv; charset=utf-8", maker);
    }

    public static ExportFormat geoJson(Path scratchFolder) {
        return new ExportFormat(
                ".geojson",
                "application/geo+json",
                (input, target) ->
                        GeoJsonExport.write(input.source(), input.debrief().load(), target, scratchFolder));
    }

    public static ExportFormat acmi() {
        // Under a type of text, some browsers would add .txt to the name.
        return new ExportFormat(
                ".txt.acmi",
                "application/octet-stream",
                (input, target) ->
                        AcmiExport.write(input.source(), input.debrief().load(), target));
    }

    public static ExportFormat athena() {
        return new ExportFormat(
                "_athena.zip", "application/zip", (input, target) -> AthenaExport.write(input.source(), target));
    }

    /** The site's address is for links, and is empty if unknown. */
    public static ExportFormat htmlReport(String site) {
        return new ExportFormat("_report.html", HTML, (input, target) -> HtmlReport.write(report(input, site), target));
    }

    public static ExportFormat markdownReport(String site) {
        return new ExportFormat(
                "_report.md",
                "text/markdown; charset=utf-8",
                (input, target) -> MarkdownReport.write(report(input, site), target));
    }

    public static ExportFormat jsonReport() {
        return new ExportFormat("_report.json", "application/json", (input, target) -> {
            Json.MAPPER.writeValue(target, input.debrief().load());
            target.write('\n');
        });
    }

    private static Report report(ExportInput input, String site) throws IOException {
        return new Report(
                input.source(),
                input.debrief().load(),
                input.notes().load(),
                input.atlas(),
                ReplayLinks.onSite(site, input.source().manifest().id()));
    }
}
