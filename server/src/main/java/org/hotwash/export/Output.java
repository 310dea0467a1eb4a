package org.hotwash.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.hotwash.encoding.Json;
import org.hotwash.formats.acmi.AcmiExport;
import org.hotwash.formats.athena.AthenaExport;
import org.hotwash.formats.csv.CsvExport;
import org.hotwash.formats.geojson.GeoJsonExport;
import org.hotwash.formats.offline.OfflinePage;
import org.hotwash.report.HtmlReport;
import org.hotwash.report.MarkdownReport;
import org.hotwash.report.ReplayLinks;
import org.hotwash.report.Report;

/**
 * A kind of file that can be made from a dossier.
 *
 * @param suffix what follows the recording's stem in its name
 */
public record Output(String suffix, String mediaType, Maker maker) {
    private static final String HTML = "text/html; charset=utf-8";

    /** Writes the file, and leaves the target open. */
    public interface Maker {
        void write(Dossier dossier, OutputStream target) throws IOException;
    }

    public static Output offline() {
        return new Output(
                ".html",
                HTML,
                (dossier, target) -> OfflinePage.write(
                        dossier.source(),
                        new OfflinePage.Extras(
                                dossier.debrief().load(),
                                dossier.heat().load(),
                                dossier.notes().load(),
                                dossier.atlas()),
                        target));
    }

    public static Output csv(CsvExport csv) {
        Maker maker = (dossier, target) -> csv.write(dossier.debrief().load(), target);
        CsvExport.Table table = csv.table();
        return table == null
                ? new Output("_tables.zip", "application/zip", maker)
                : new Output("_" + table.key() + ".csv", "text/csv; charset=utf-8", maker);
    }

    public static Output geoJson(Path scratchFolder) {
        return new Output(
                ".geojson",
                "application/geo+json",
                (dossier, target) ->
                        GeoJsonExport.write(dossier.source(), dossier.debrief().load(), target, scratchFolder));
    }

    public static Output acmi() {
        // Under a type of text, some browsers would add .txt to the name.
        return new Output(
                ".txt.acmi",
                "application/octet-stream",
                (dossier, target) ->
                        AcmiExport.write(dossier.source(), dossier.debrief().load(), target));
    }

    public static Output athena() {
        return new Output(
                "_athena.zip", "application/zip", (dossier, target) -> AthenaExport.write(dossier.source(), target));
    }

    /** The site's address is for links, and is empty if unknown. */
    public static Output htmlReport(String site) {
        return new Output("_report.html", HTML, (dossier, target) -> HtmlReport.write(report(dossier, site), target));
    }

    public static Output markdownReport(String site) {
        return new Output(
                "_report.md",
                "text/markdown; charset=utf-8",
                (dossier, target) -> MarkdownReport.write(report(dossier, site), target));
    }

    public static Output jsonReport() {
        return new Output("_report.json", "application/json", (dossier, target) -> {
            Json.MAPPER.writeValue(target, dossier.debrief().load());
            target.write('\n');
        });
    }

    private static Report report(Dossier dossier, String site) throws IOException {
        return new Report(
                dossier.source(),
                dossier.debrief().load(),
                dossier.notes().load(),
                dossier.atlas(),
                ReplayLinks.onSite(site, dossier.source().manifest().id()));
    }
}
