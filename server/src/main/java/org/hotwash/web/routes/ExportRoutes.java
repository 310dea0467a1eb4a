package org.hotwash.web.routes;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.hotwash.export.ExportFormat;
import org.hotwash.export.csv.CsvExport;
import org.hotwash.export.format.ExportInput;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.messages.Wording;
import org.hotwash.review.NoteStore;
import org.hotwash.review.OrderStore;
import org.hotwash.review.UnreadableNotes;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.hotwash.web.http.SharedAnswer;
import org.hotwash.web.http.SharedAnswers;
import org.hotwash.web.http.SharedAnswers.Kind;

/** A recording's reports, and its exports but OCAP2's. None of them holds UIDs or chat. The site's address is empty if unknown. */
public record ExportRoutes(
        RecordingLookup lookup,
        Library library,
        DebriefCache debriefs,
        Atlas atlas,
        SharedAnswers answers,
        PreviewRoutes previews,
        String site)
        implements Routes.Group {
    /** Leads from the report's page to the site's root, under any prefix. */
    private static final String ROOT = "../../..";

    @Override
    public void addTo(Routes routes) {
        for (ExportFormat format : ExportFormat.EXPORTS) {
            String path = Routes.RECORDING + "/export/" + format.key();
            if (format.equals(ExportFormat.CSV)) {
                routes.get(path, Rule.VIEWER, this::tables);
            } else if (!format.equals(ExportFormat.OCAP2)) {
                routes.get(path, Rule.VIEWER, context -> download(context, Kind.EXPORT, format, ""));
            }
        }
        for (ExportFormat format : ExportFormat.REPORTS) {
            String path = Routes.RECORDING + "/report/" + format.key();
            routes.get(path, Rule.VIEWER, context -> download(context, Kind.REPORT, format, ""));
        }
        routes.get(Routes.RECORDING + "/report", Rule.VIEWER, this::page);
    }

    private void tables(Context context) throws IOException {
        download(context, Kind.REPORT, ExportFormat.csv(csv(context)), Requests.parameter(context, "separator"));
    }

    private void download(Context context, Kind kind, ExportFormat output, String variant) throws IOException {
        Entry entry = lookup.finished(context);
        Replies.asDownload(context, entry.fileStem() + output.suffix());
        send(context, entry, kind, output, variant, site);
    }

    private void page(Context context) throws IOException {
        String root = context.path().endsWith("/") ? ROOT + "/.." : ROOT;
        Entry entry = lookup.finished(context);
        String picture = previews.pictureOfReport(context);
        send(context, entry, Kind.REPORT, previews.report(entry, picture), picture, site.isEmpty() ? root : site);
    }

    /** The variant tells apart outputs that have the same suffix. */
    private void send(Context context, Entry entry, Kind kind, ExportFormat output, String variant, String address)
            throws IOException {
        ExportFormat.Options options = new ExportFormat.Options(address, Wording.ENGLISH, answers.scratchFolder());
        List<?> key = List.of(
                output.suffix(),
                variant,
                options,
                RecordingLookup.editionOf(entry),
                debriefs.revisionOf(entry),
                editionOfNotes(entry),
                atlas.mapsOf(entry.mission()).stream().map(BaseMap::info).toList());
        SharedAnswer.Maker maker = out -> {
            try (ExportInput input = ExportInput.of(entry, library, debriefs, atlas)) {
                output.maker().write(input, options, out);
            } catch (UnreadableNotes damaged) {
                throw new Problem(500, Failures.describe(damaged));
            }
            return output.mediaType();
        };
        if (output.mediaType().equals(Replies.ZIP)) {
            Replies.shared(context, answers.get(context, kind, key, maker));
        } else {
            Replies.sharedGzipped(context, answers.get(context, kind, key, maker.gzipped(kind == Kind.EXPORT)));
        }
    }

    private String editionOfNotes(Entry entry) throws IOException {
        try {
            return Digests.hex(
                    Json.MAPPER.writeValueAsString(
                            List.of(new NoteStore(library).read(entry.id()), new OrderStore(library).read(entry.id()))),
                    16);
        } catch (UnreadableNotes damaged) {
            // Only the outputs that show notes fail.
            return "unreadable";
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
