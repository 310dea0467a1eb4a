package org.hotwash.web.routes;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOBiConsumer;
import org.hotwash.export.ocap.OcapExport;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.json.Json;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.messages.Wording;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.review.PackedReview;
import org.hotwash.review.UnreadableNotes;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.SharedAnswers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends a whole recording, as a package or as OCAP v1. Only admins get UIDs and chat. */
public record RecordingDownloads(Library library, DebriefCache debriefs, SharedAnswers answers) {
    private static final Logger LOG = LoggerFactory.getLogger(RecordingDownloads.class);

    /** A file to save, or else JSON that happens to travel gzipped. */
    void sendOcap(Context context, Entry entry, boolean asFile) throws IOException {
        send(
                context,
                entry,
                "application/gzip",
                "",
                (source, out) -> OcapExport.write(source, out, answers.scratchFolder()));
        if (asFile) {
            Replies.asDownload(context, entry.fileStem() + ".json.gz");
        } else {
            // OCAP2 does so whatever the client accepts, and scripts rely on it.
            context.contentType(Replies.JSON).header("Content-Encoding", "gzip");
        }
    }

    /** Through a copy, since Windows could not replace or delete the package while a slow client held it open. */
    void sendPackage(Context context, Entry entry) throws IOException {
        Map<String, byte[]> review = reviewOf(entry);
        Replies.asDownload(context, entry.fileStem() + ".zip");
        send(
                context,
                entry,
                Replies.ZIP,
                Digests.hex(Json.MAPPER.writeValueAsString(review), 16),
                (source, out) -> PackageVerdicts.copyWith(source, debriefs.verdictsOf(entry), review, out));
    }

    /** Notes that cannot be read do not keep anyone from the recording. */
    private Map<String, byte[]> reviewOf(Entry entry) throws IOException {
        try {
            return PackedReview.entriesOf(entry, library, debriefs, Wording.ENGLISH);
        } catch (UnreadableNotes damaged) {
            LOG.warn("A package is sent without its notes and running order. {}", damaged.getMessage());
            return Map.of();
        }
    }

    private void send(
            Context context, Entry entry, String type, String variant, IOBiConsumer<PackageReader, OutputStream> writer)
            throws IOException {
        boolean isAdmin = AccessCheck.isAdmin(context);
        List<?> key = List.of(type, variant, RecordingLookup.editionOf(entry), isAdmin);
        Replies.shared(context, answers.get(context, SharedAnswers.Kind.EXPORT, key, out -> {
            try (PackageReader source = library.open(entry, isAdmin)) {
                writer.accept(source, out);
            }
            return type;
        }));
    }
}
