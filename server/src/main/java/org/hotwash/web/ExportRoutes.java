package org.hotwash.web;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hotwash.export.Dossier;
import org.hotwash.export.Output;
import org.hotwash.formats.csv.CsvExport;
import org.hotwash.library.Entry;
import org.hotwash.review.UnreadableNotes;
import org.hotwash.storage.Failures;

/** A recording's reports, and its exports but OCAP2's. None of them holds UIDs or chat. */
public final class ExportRoutes implements Routes.Group {
    /** Leads from the report's page to the site's root, under any prefix. */
    private static final String ROOT = "../../..";

    /** Opens what is known of a recording. */
    public interface Dossiers {
        Dossier open(Entry entry) throws IOException;
    }

    private interface Use {
        void accept(Dossier dossier) throws IOException;
    }

    private final LatestReport latest = new LatestReport();
    private final Lookup lookup;
    private final Exports exports;
    private final Dossiers dossiers;
    private final String site;

    /** The site's address is empty if unknown. */
    public ExportRoutes(Lookup lookup, Exports exports, Dossiers dossiers, String site) {
        this.lookup = lookup;
        this.exports = exports;
        this.dossiers = dossiers;
        this.site = site;
    }

    @Override
    public void addTo(Routes routes) {
        Map.of(
                        "/export/html", Output.offline(),
                        "/export/geojson", Output.geoJson(exports.scratchFolder()),
                        "/export/acmi", Output.acmi(),
                        "/export/athena", Output.athena(),
                        "/report/html", Output.htmlReport(site),
                        "/report/markdown", Output.markdownReport(site),
                        "/report/json", Output.jsonReport())
                .forEach((path, output) ->
                        routes.get(Lookup.RECORDING + path, Rule.VIEWER, context -> download(context, output)));
        routes.get(
                Lookup.RECORDING + "/export/csv", Rule.VIEWER, context -> download(context, Output.csv(csv(context))));
        routes.get(Lookup.RECORDING + "/report", Rule.VIEWER, this::page);
    }

    private void download(Context context, Output output) throws IOException {
        Entry entry = lookup.finished(context);
        Replies.asDownload(context, entry.fileStem() + output.suffix());
        send(context, entry, output);
    }

    private void page(Context context) throws IOException {
        Entry entry = lookup.finished(context);
        String root = context.path().endsWith("/") ? ROOT + "/.." : ROOT;
        String address = site.isEmpty() ? root : site;
        Output report = Output.htmlReport(address);
        if (!Replies.encodeAsGzip(context)) {
            send(context, entry, report);
            return;
        }
        withDossier(entry, dossier -> {
            LatestReport.Edition edition = LatestReport.Edition.of(dossier, address);
            byte[] kept = latest.find(edition);
            if (kept == null) {
                exports.send(
                        context,
                        report.mediaType(),
                        out -> out.write(
                                latest.make(edition, page -> report.maker().write(dossier, page))));
            } else {
                Replies.bytes(context, report.mediaType(), kept);
            }
        });
    }

    private void send(Context context, Entry entry, Output output) throws IOException {
        exports.sendCompressed(
                context,
                output.mediaType(),
                out -> withDossier(entry, dossier -> output.maker().write(dossier, out)));
    }

    private void withDossier(Entry entry, Use use) throws IOException {
        try (Dossier dossier = dossiers.open(entry)) {
            use.accept(dossier);
        } catch (UnreadableNotes damaged) {
            throw new Problem(500, Failures.describe(damaged));
        }
    }

    private static CsvExport csv(Context context) {
        String table = Requests.parameter(context, "table");
        String separator = Requests.parameter(context, "separator");
        List<String> tables = Arrays.stream(CsvExport.Table.values())
                .map(CsvExport.Table::key)
                .toList();
        if (!table.isEmpty() && !tables.contains(table)) {
            throw new Problem(400, "table must be one of " + String.join(", ", tables) + ".");
        } else if (!List.of("", "comma", "semicolon").contains(separator)) {
            throw new Problem(400, "separator must be comma or semicolon.");
        }
        return new CsvExport(
                table.isEmpty() ? null : CsvExport.Table.valueOf(table.toUpperCase(Locale.ROOT)),
                separator.equals("semicolon"));
    }
}
